// Signs in a trial game that the runner is at fault, and not the program. Such a dialect can still
// win games, but its score would be wrong.
import { allCodes } from "../../game/rules/codes.ts";
import { fitsMove } from "../../game/rules/feedback.ts";
import type { Variant } from "../../game/rules/variants.ts";
import type { Trial } from "./candidate.ts";
import { CODE, promptOf } from "./places.ts";

/** What a program with a bug prints for its guess when it has none left. */
const NOTHING = /\b(none|null|nil|undefined|nan)\b|\[\]|-1\b/i;
/** A bug may strike at the last code once or twice by chance. */
const LOSSES_BEYOND_CHANCE = 3;

/** An opening answer was typed where the program wanted feedback, so a guess went uncounted. */
export function skippedAGuess({ player: { halts, reader } }: Trial, answers: number): boolean {
  return halts.slice(0, answers).some(({ output }) => {
    const early = reader.find(output);
    if (!early || reader.guesses.every(({ prompt }) => prompt !== early.prompt)) return false;
    // A bare prompt such as "> " may follow any question.
    return early.isUsual || (early.rating >= 0 && /\p{L}/u.test(early.prompt));
  });
}

/** It asked for feedback as usual, so it made a guess that was not read, or refused the last reply. */
export function missedAGuess({ fault, player: { halts, reader } }: Trial): boolean {
  const last = halts.at(-1);
  if (fault?.cause !== "no_code" || fault.isForeign || last?.halt !== "waiting") return false;
  if (NOTHING.test(last.output) || reader.find(last.output)) return false;
  const asked = promptOf(last.output);
  return reader.guesses.some(({ prompt }) => {
    const [lead = "", tail = lead] = prompt.split(CODE);
    return asked.startsWith(lead) && asked.endsWith(tail);
  });
}

/** It only ever loses by stopping when one code is left, so it has solved those games too. */
export function stopsWhenSure(trials: readonly Trial[], variant: Variant): boolean {
  const lost = trials.filter(({ fault }) => fault);
  if (lost.length < LOSSES_BEYOND_CHANCE) return false;
  if (lost.some(({ fault }) => fault?.cause !== "no_code")) return false;
  if (lost.some(({ player }) => NOTHING.test(player.halts.at(-1)?.output ?? ""))) return false;
  const codes = allCodes(variant);
  return lost.every(({ secret, moves }) =>
    codes.every((code) => code === secret || !moves.every((move) => fitsMove(variant, code, move))),
  );
}

/** It lost on being sent the empty line that stands for no pegs, so it wants that said otherwise. */
export function balkedAtNoPegs({ fault, moves, exchange }: Trial): boolean {
  const last = moves.at(-1);
  if (!fault || fault.cause === "contradiction" || !last || last.right + last.wrong > 0)
    return false;
  return exchange.findLast(({ from }) => from === "runner")?.text.trim() === "";
}
