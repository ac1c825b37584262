import type { FC } from "hono/jsx";
import type { GameRow } from "../../history/matches.ts";
import { unpackMoves } from "../../history/moves.ts";
import type { Variant } from "../../rules/variants.ts";
import { formatDuration } from "./format.ts";
import { HintLegend, MoveRow, SecretRow } from "./pegs.tsx";

/** A finished game's board. browser/replay.ts fills in each `.insight`. */
export const Replay: FC<{ variant: Variant; game: GameRow }> = ({ variant, game }) => {
  const moves = unpackMoves(game.moves);
  return (
    <section id="replay" data-game={JSON.stringify({ variant: variant.name, moves })}>
      <ol class="board">
        {moves.map((move, index) => (
          <MoveRow turn={index + 1} move={move}>
            <span class="when">{formatDuration(move.elapsedMs)}</span>
            <span class="insight" />
          </MoveRow>
        ))}
        <SecretRow secret={game.secret ?? ""} />
      </ol>
      <HintLegend inOrder={variant.feedback === "pegs"} />
      <p class="note">
        Beside each guess: how many secrets were still possible before it, and whether it could have
        been one of them. A strong bot sometimes contradicts earlier feedback on purpose, to learn
        more. In a bot that should only try possible secrets, the first contradiction is the bug.
      </p>
      <noscript>
        <p class="note">Those figures are worked out in your browser, and need JavaScript.</p>
      </noscript>
    </section>
  );
};
