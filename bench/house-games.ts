import { createBot, type Strategy } from "../src/game/bots/strategies.ts";
import { drawSecret } from "../src/game/rules/codes.ts";
import { feedbackFor, type Move } from "../src/game/rules/feedback.ts";
import { seededRandom } from "../src/game/rules/random.ts";
import { NAMED_GAMES } from "../src/game/rules/variants.ts";
import type { PlayedGame } from "../src/game/skill/luck.ts";

/** A fresh house bot's games of `digits`, on seeded secrets. */
export function* houseGames(strategy: Strategy, count = Infinity): Generator<PlayedGame> {
  const bot = createBot(strategy, NAMED_GAMES.digits, "1");
  const random = seededRandom("benchmark");
  for (let game = 0; game < count; game++) {
    const [solver, secret] = [bot(), drawSecret(NAMED_GAMES.digits, random)];
    const moves: Move[] = [];
    while (moves.at(-1)?.guess !== secret) {
      const guess = solver(moves);
      moves.push({ guess, ...feedbackFor(NAMED_GAMES.digits, secret, guess) });
    }
    yield { secret, guesses: moves.map((move) => move.guess) };
  }
}
