import type { FC } from "hono/jsx";
import { formatEstimate, whyProvisional } from "../../../game/display/verdict.ts";
import { figuresOf } from "../../../game/ranking/figures.ts";
import { finishedGames, type Standing } from "../../../game/ranking/standings.ts";
import { addTallies } from "../../../game/ranking/tally.ts";
import { formOf } from "../../../game/ranking/verdict.ts";
import type { Measure } from "../../../game/rules/measures.ts";
import { rulesOf } from "../../../game/rules/variants.ts";
import { formatScore, withCommas } from "../../../game/rules/words.ts";
import { formatDuration } from "../format.ts";
import { HistogramTable } from "../histogram.tsx";
import { Facts, SkillNote } from "../layout.tsx";
import { boardUrl, playerUrl } from "../links.ts";
import { describeOrder } from "./legend.tsx";
import { figureOf, type Scene } from "./scene.ts";

/** How a player stands on one board, beside everyone else on it. */
export const BoardRating: FC<{ scene: Scene; player: string }> = ({ scene, player }) => {
  const { rows, rankBy, hasPlaces, view } = scene;
  const own = rows.find((row) => row.player === player);
  if (!own) return null;
  const field = addTallies(rows.filter((row) => row !== own));
  const fact = (measure: Measure): Record<string, string> => {
    const figure = figureOf(scene, own, measure);
    return figure ? { [describeOrder(scene, measure)]: formatEstimate(figure) } : {};
  };
  const place = hasPlaces
    ? `${withCommas(own.rank)} of ${withCommas(rows.length)}`
    : "at the close";
  return (
    <>
      <Facts
        facts={{
          [`Rank by ${rankBy}`]: <a href={boardUrl(own)}>{place}</a>,
          ...fact("skill"),
          ...fact("mean"),
          [`Everyone else's ${rankBy}${view.event ? ", in games played" : ""}`]:
            field.games > 0 && formatScore(figuresOf(field)[rankBy]),
          Won: `${withCommas(own.wins)} of ${withCommas(own.games)}`,
          "Time a game": formatDuration(own.meanMs),
        }}
      />
      {!view.event && own.provisional && <p>Provisional: {whyProvisional(own)}.</p>}
      <Unfinished scene={scene} own={own} />
      <SkillNote tooLucky={own.tooLucky} />
      {own.games > 0 && (
        <section>
          <h2>Guesses a game</h2>
          <HistogramTable
            series={[
              {
                ...own,
                label: player,
                linkTo: (bar) => `${playerUrl(player, own)}&guesses=${bar}#games`,
              },
              { ...field, label: "Everyone else" },
            ]}
            worstScore={rulesOf(own.variant).worstScore}
          />
        </section>
      )}
    </>
  );
};

const Unfinished: FC<{ scene: Scene; own: Standing }> = ({ scene, own }) => {
  const finished = finishedGames(own);
  const entry = scene.view.event?.games ?? finished;
  if (own.exact || finished === entry) return null;
  const form = (measure: Measure): string => formatEstimate(formOf(own, measure));
  return (
    <p>
      {`It has finished ${withCommas(finished)} of its ${withCommas(entry)}. `}
      {scene.hasPlaces ? "The whole entry counts" : "At the close, its entry will count"}
      {` each game that is not finished at the worst score, ${rulesOf(own.variant).worstScore}. `}
      {scene.hasPlaces &&
        finished > 0 &&
        `Over the finished games alone, its skill is ${form("skill")} and its mean ${form("mean")}.`}
    </p>
  );
};
