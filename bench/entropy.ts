import { createBot } from "../src/bots/strategies.ts";
import { drawSecret } from "../src/rules/codes.ts";
import { feedbackFor, type Move } from "../src/rules/feedback.ts";
import { seededRandom } from "../src/rules/random.ts";
import { VARIANTS } from "../src/rules/variants.ts";
import { printTable } from "./figures.ts";

const REPORT_AT = [1000, 20_000];

/** Run first in its process, so that the start is cold and the memory is the bot's own. */
export async function benchEntropy(): Promise<void> {
  const startedAt = performance.now();
  const bot = createBot("entropy", VARIANTS.digits, "1");
  const random = seededRandom("benchmark");
  const rows: unknown[][] = [];
  let [total, worst] = [0, 0];

  for (let game = 1; game <= Math.max(...REPORT_AT); game++) {
    const [solver, secret] = [bot(), drawSecret(VARIANTS.digits, random)];
    const moves: Move[] = [];
    while (moves.at(-1)?.guess !== secret) {
      const guess = solver(moves);
      moves.push({ guess, ...feedbackFor(VARIANTS.digits, secret, guess) });
    }
    total += moves.length;
    worst = Math.max(worst, moves.length);
    if (!REPORT_AT.includes(game)) continue;
    const seconds = (performance.now() - startedAt) / 1000;
    const megabytes = process.resourceUsage().maxRSS / 1024;
    rows.push([game, (total / game).toFixed(3), worst, seconds.toFixed(1), megabytes.toFixed(0)]);
  }
  printTable(
    "entropy on digits, from cold",
    ["games", "mean", "worst", "seconds", "peak MB"],
    rows,
  );
}
