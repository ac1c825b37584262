import { printTable } from "./figures.ts";
import { houseGames } from "./house-games.ts";

const REPORT_AT = [1000, 20_000];

/** Run first in its process, so that the start is cold and the memory is the bot's own. */
export async function benchEntropy(): Promise<void> {
  const startedAt = performance.now();
  const rows: unknown[][] = [];
  let [games, total, worst] = [0, 0, 0];

  for (const { guesses } of houseGames("entropy", Math.max(...REPORT_AT))) {
    total += guesses.length;
    worst = Math.max(worst, guesses.length);
    if (!REPORT_AT.includes(++games)) continue;
    const seconds = (performance.now() - startedAt) / 1000;
    const megabytes = process.resourceUsage().maxRSS / 1024;
    rows.push([games, (total / games).toFixed(3), worst, seconds.toFixed(1), megabytes.toFixed(0)]);
  }
  printTable(
    "entropy on digits, from cold",
    ["games", "mean", "worst", "seconds", "peak MB"],
    rows,
  );
}
