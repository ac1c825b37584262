// Writes the analyst's insights beside the guesses of a replay, and names the costliest guess.
import type { FC } from "hono/jsx";
import type { Insight } from "../../game/analysis/insights.ts";
import { describeCut, describeFit, formatLuck } from "../../game/display/turn-costs.ts";
import { formatScore } from "../../game/rules/words.ts";
import { askAnalyst } from "./ask-analyst.ts";
import { byId } from "./dom.ts";

const [replay, lesson] = [byId("replay"), byId("lesson")];
const cells = replay.querySelectorAll(".insight");
const insights: Insight[] = [];

const Notes: FC<{ insight: Insight }> = ({ insight }) => {
  const { couldWin, luck, better } = insight;
  return (
    <>
      <span>{describeCut(insight)}</span>
      <span>{luck !== null && "luck" in replay.dataset && `luck ${formatLuck(luck)}`}</span>
      <span class={couldWin ? "fit" : "contradiction"}>{describeFit(insight)}</span>
      {better ? (
        <span class="costly">
          cost {formatScore(better.cost)}: try <code>{better.guess}</code>
        </span>
      ) : (
        <span class="sound">✓ no cost</span>
      )}
    </>
  );
};

function showLesson(): void {
  const most = Math.max(...insights.map(({ cost }) => cost));
  const turn = insights.findIndex(({ cost }) => cost === most) + 1;
  const better = insights[turn - 1]?.better;
  if (!better) {
    lesson.textContent = "Every guess was about as good as the house bot's choice.";
    return;
  }
  byId(`turn-${turn}`).classList.add("costliest");
  lesson.innerHTML = String(
    <>
      The costliest guess was <a href={`#turn-${turn}`}>guess {turn}</a>. It cost about{" "}
      {formatScore(better.cost)} guesses against the house bot's <code>{better.guess}</code>.
    </>,
  );
}

if (cells.length === 0) {
  lesson.textContent = "No guess was made.";
} else {
  askAnalyst<Insight>(replay, lesson, (insight) => {
    const cell = cells[insights.push(insight) - 1];
    if (cell) cell.innerHTML = String(<Notes insight={insight} />);
    if (insights.length === cells.length) showLesson();
  });
}
