import type { Move } from "../rules/feedback.ts";
import { randomBelow, seededRandom } from "../rules/random.ts";
import type { CodeSpace, SecretSet } from "../skill/code-space.ts";
import { outcomeOf } from "../skill/outcome.ts";
import { score } from "../skill/scorer.ts";
import type { Bot } from "./bot.ts";

const BLIND_DRAWS = 5000;

/** Any secret that is still possible, each as likely as the next. */
export function randomBot(space: CodeSpace, seed: string): Bot {
  let gamesMade = 0;
  return () => {
    const random = seededRandom(`${seed} game ${gamesMade++}`);
    const draw = (secrets: SecretSet): number =>
      secrets[randomBelow(random, secrets.length)] as number;
    // Kept only once drawing blind fails, when it is short: 1,000 long lists would fill the memory.
    let shortlist: SecretSet | undefined;

    const drawBlind = (moves: readonly Move[]): number | undefined => {
      const clues = moves.map((move) => [space.scorer(move.guess), outcomeOf(move)] as const);
      for (let attempt = 0; attempt < BLIND_DRAWS; attempt++) {
        const secret = space.at(randomBelow(random, space.size));
        if (clues.every(([scorer, outcome]) => score(scorer, secret) === outcome)) return secret;
      }
      return undefined;
    };

    return (moves) => {
      const found = shortlist ? undefined : drawBlind(moves);
      if (found !== undefined) return space.text(found);
      shortlist = shortlist
        ? moves.reduceRight((secrets, move) => space.narrow(secrets, move), shortlist)
        : space.fitting(moves).sort();
      if (shortlist.length === 0) throw new Error("the feedback so far fits no secret");
      return space.text(draw(shortlist));
    };
  };
}
