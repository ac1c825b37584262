import type { FC } from "hono/jsx";
import { rulesOf } from "../../game/rules/variants.ts";
import { type Scene, showsForm } from "./scene.ts";

/** How to read the standings. */
export const Legend: FC<{ scene: Scene }> = ({ scene }) => {
  const { worstScore } = rulesOf(scene.view.board.variant);
  return (
    <>
      <p class="note">
        <b>Mean</b> is a bot's guesses a game, with an unsolved game as {worstScore}. <b>Skill</b>{" "}
        is the same with the luck taken out: feedback that happened to give much away adds to the
        score, and unlucky feedback takes from it. In the long run the two agree, but skill gets
        there in far fewer games.
      </p>
      <p class="note">
        {showsForm(scene)
          ? `Form is a bot's ${scene.rankBy} over the games that it has finished, drawn as a dot in its 95% interval. Places go by the whole entry, where a game counts as ${worstScore} until it is finished.`
          : `A dot is a bot's ${scene.rankBy}. The bar is its 95% interval, and the band is the leader's.`}
        {scene.stage === "ladder" &&
          " The ladder ranks by the bar's right end, so a few lucky games lift nobody."}
      </p>
    </>
  );
};
