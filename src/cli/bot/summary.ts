import { meanOf, type Tally } from "../../ranking/tally.ts";
import { plural, withCommas } from "../../rules/words.ts";
import { formatTable, paint } from "../../terminal/output.ts";

const BAR_WIDTH = 40;

/** A histogram of guesses a game, then the mean score with its interval. */
export function summarize(tally: Tally): string {
  const bars = Object.entries(tally.histogram);
  if (tally.wins < tally.games) bars.push(["unsolved", tally.games - tally.wins]);
  const tallest = Math.max(...bars.map(([, games]) => games));
  const rows = bars.map(([guesses, games]) => [
    guesses,
    withCommas(games),
    paint("cyan", "#".repeat(Math.ceil((BAR_WIDTH * games) / tallest))),
  ]);

  const { mean, margin } = meanOf(tally);
  const interval =
    margin === null
      ? ""
      : `, 95% interval ${(mean - margin).toFixed(3)} to ${(mean + margin).toFixed(3)}`;
  return [
    formatTable([["guesses", "games", ""], ...rows], [2]),
    `${plural(tally.games, "game")}, ${withCommas(tally.wins)} won`,
    paint("bold", `Mean ${mean.toFixed(3)}${interval}`),
  ].join("\n");
}
