import type { FC } from "hono/jsx";
import { tellingGames } from "../../../game/ranking/verdict.ts";
import { rulesOf } from "../../../game/rules/variants.ts";
import { capitalize, plural } from "../../../game/rules/words.ts";
import { isExact } from "./event-parts.tsx";
import type { Scene } from "./scene.ts";

/** Names the figure that orders a board. In an event it says which games that covers. */
export function describeOrder({ stage, rankBy }: Scene, measure = rankBy): string {
  const games = { ladder: "", final: ", whole entry" }[stage as string] ?? " so far";
  return capitalize(measure) + games;
}

export function explainOrder(scene: Scene): string {
  const { event, board } = scene.view;
  if (!event) return "The ladder ranks by the bar's right end, so a few lucky games lift nobody.";
  const exact = isExact(scene)
    ? " An exact score is the bot's mean over every possible secret."
    : "";
  const rule = `a game that is not finished counts as ${rulesOf(board.variant).worstScore}.${exact}`;
  if (scene.hasPlaces) return `Places go by the whole entry, where ${rule}`;
  const enough = tellingGames(event.games);
  const few = enough > 1 ? `, and those under ${plural(enough, "game")} come last` : "";
  return `Bots are listed by ${scene.rankBy} so far${few}. Places come at the close, when ${rule}`;
}

/** How to read the standings. */
export const Legend: FC<{ scene: Scene }> = ({ scene }) => (
  <>
    <p class="note">
      <b>Mean</b> is a bot's guesses a game, with an unsolved game as{" "}
      {rulesOf(scene.view.board.variant).worstScore}. <b>Skill</b> is the same with the luck taken
      out: feedback that happened to give much away adds to the score, and unlucky feedback takes
      from it. In the long run the two agree, but skill gets there in far fewer games.
    </p>
    <p class="note">
      {`A dot is a bot's ${scene.rankBy}, and the bar is its 95% interval. `}
      {scene.hasPlaces && "The band is the leader's. "}
      {explainOrder(scene)}
    </p>
  </>
);
