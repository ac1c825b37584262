import { createBot } from "../src/bots/strategies.ts";
import { drawSecret } from "../src/rules/codes.ts";
import { feedbackFor, type Move } from "../src/rules/feedback.ts";
import { seededRandom } from "../src/rules/random.ts";
import { VARIANTS } from "../src/rules/variants.ts";

/** The guesses of `entropy`'s games on seeded secrets, without end. Each ends with its secret. */
export function* entropyGames(): Generator<string[]> {
  const bot = createBot("entropy", VARIANTS.digits, "1");
  const random = seededRandom("benchmark");
  for (;;) {
    const [solver, secret] = [bot(), drawSecret(VARIANTS.digits, random)];
    const moves: Move[] = [];
    while (moves.at(-1)?.guess !== secret) {
      const guess = solver(moves);
      moves.push({ guess, ...feedbackFor(VARIANTS.digits, secret, guess) });
    }
    yield moves.map(({ guess }) => guess);
  }
}
