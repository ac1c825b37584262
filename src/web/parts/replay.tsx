import type { FC } from "hono/jsx";
import { rulesOf } from "../../game/rules/variants.ts";
import type { GameRow, MatchRow } from "../../server/history/matches.ts";
import { unpackMoves } from "../../server/history/moves.ts";
import { formatDuration } from "./format.ts";
import { HintLegend, MoveRow, SecretRow } from "./pegs.tsx";

/** A finished game's board. browser/replay.tsx fills in `#lesson` and each `.insight`. */
export const Replay: FC<{ match: MatchRow; game: GameRow }> = ({ match, game }) => {
  const moves = unpackMoves(game.moves);
  // A practice game with no luck had its secret chosen, or may have had.
  const hasLuck = game.luck !== null || !match.practice;
  return (
    <section
      id="replay"
      data-task={JSON.stringify({ variant: match.variant, moves })}
      data-luck={hasLuck ? "" : undefined}
    >
      <p id="lesson" class="lead" role="status">
        The analysis is worked out in your browser, and needs JavaScript.
      </p>
      <ol class="board">
        {moves.map((move, index) => (
          <MoveRow turn={index + 1} move={move}>
            <span class="when">{formatDuration(move.elapsedMs)}</span>
            <span class="insight" />
          </MoveRow>
        ))}
        {game.secret && <SecretRow secret={game.secret} />}
      </ol>
      <HintLegend inOrder={rulesOf(match.variant).feedback === "pegs"} />
      <p class="note">
        <b>Cost</b> is a rough estimate of the guesses lost, on average, by not making the house
        bot's choice. It does not depend on the feedback.{" "}
        {hasLuck ? (
          <>
            <b>Luck</b> does: it is the guesses that the feedback saved (+) or added (-), against
            what that guess could expect.
          </>
        ) : (
          "A chosen secret has no luck."
        )}
      </p>
      <p class="note">
        A strong bot sometimes contradicts earlier feedback on purpose, to learn more. In a bot that
        should only try possible secrets, the first contradiction is the bug.
      </p>
    </section>
  );
};
