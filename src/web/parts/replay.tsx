import type { Child, FC } from "hono/jsx";
import type { Insight } from "../../game/analysis/insights.ts";
import type { Lesson } from "../../game/analysis/lesson.ts";
import { describeCut, describeFit, formatLuck } from "../../game/display/turn-costs.ts";
import type { Move } from "../../game/rules/feedback.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { formatScore } from "../../game/rules/words.ts";
import { HintLegend, MoveRow, SecretRow } from "./pegs.tsx";

interface Game {
  readonly variant: Variant;
  readonly moves: readonly Move[];
  readonly secret: string | null;
  /** False if the secret was chosen. */
  readonly hasLuck?: boolean;
  /** Without one, `explainReplay` works it out in the browser. */
  readonly lesson?: Lesson;
  readonly beside?: (turn: number) => Child;
}

/** A finished game's board, with what each guess did. */
export const Replay: FC<Game> = ({ variant, moves, secret, hasLuck = true, lesson, beside }) => (
  <section
    class="replay"
    data-game={lesson ? undefined : JSON.stringify({ variant: variant.name, moves, hasLuck })}
  >
    <div class="lesson" role="status">
      {lesson ? (
        <Points lesson={lesson} />
      ) : (
        <p>The analysis is worked out in your browser, and needs JavaScript.</p>
      )}
    </div>
    <ol class="board">
      {moves.map((move, index) => (
        <MoveRow
          turn={index + 1}
          move={move}
          class={lesson?.costliest === index + 1 ? "costliest" : undefined}
        >
          {beside?.(index + 1)}
          <span class="insight">
            <Notes insight={lesson?.insights[index]} hasLuck={hasLuck} />
          </span>
        </MoveRow>
      ))}
      {secret && <SecretRow secret={secret} />}
    </ol>
  </section>
);

export const Points: FC<{ lesson: Lesson; isLinked?: boolean }> = ({ lesson, isLinked }) => (
  <>
    {lesson.points.map((point) => (
      <p>
        {point
          .split(/(?<=costliest guess was )(guess \d+)/)
          .map((piece, index) =>
            isLinked && index === 1 ? <a href={`#turn-${lesson.costliest}`}>{piece}</a> : piece,
          )}
      </p>
    ))}
  </>
);

export const Notes: FC<{ insight?: Insight; hasLuck: boolean }> = ({ insight, hasLuck }) => {
  if (!insight) return null;
  const { couldWin, luck, better } = insight;
  return (
    <>
      <span>{describeCut(insight)}</span>
      <span>{hasLuck && luck !== null && `luck ${formatLuck(luck)}`}</span>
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

/** How to read replays. One is enough for a page. */
export const ReplayLegend: FC<Pick<Game, "variant" | "hasLuck">> = ({
  variant,
  hasLuck = true,
}) => (
  <>
    <HintLegend inOrder={variant.feedback === "pegs"} />
    <p class="note">
      <b>Cost</b> is a rough estimate of the guesses lost, on average, by not making the house bot's
      choice. It does not depend on the feedback.{" "}
      {hasLuck ? (
        <>
          <b>Luck</b> does: it is the guesses that the feedback saved (+) or added (-), against what
          that guess could expect.
        </>
      ) : (
        "A chosen secret has no luck."
      )}
    </p>
    <p class="note">
      A strong bot sometimes contradicts earlier feedback on purpose, to learn more. In a bot that
      should only try possible secrets, the first contradiction is the bug.
    </p>
  </>
);
