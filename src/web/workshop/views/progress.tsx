import type { FC } from "hono/jsx";
import { formatScore, withCommas } from "../../../game/rules/words.ts";
import { tallyWithoutLuck } from "../../../referee/results.ts";
import type { Bench } from "../bench.ts";
import type { Desk } from "../desk.ts";

/** Enough for one decimal place, and few enough to count several times a second. */
const EARLY_GAMES = 300;
const LONG_THOUGHT_SECONDS = 5;

export const ProgressLine: FC<{ bench: Bench; desk: Desk }> = ({ bench, desk }) => {
  const { progress, ready, status } = bench;
  const starting = `Starting ${desk.language === "python" ? "Python" : "JavaScript"}…`;
  if (!progress) {
    return ready[desk.language] || status ? null : <p>{starting} You can type meanwhile.</p>;
  }
  const { doing, done, total, games = [], at } = progress;
  const early = tallyWithoutLuck(desk.variant, games.slice(0, EARLY_GAMES));
  const seconds = Math.floor((performance.now() - at) / 1000);
  const words = [
    total ? `${doing}: ${withCommas(done ?? 0)} of ${withCommas(total)}.` : `${doing}…`,
    early.games > 0 && `About ${formatScore(early.scoreSum / early.games)} so far.`,
    seconds >= LONG_THOUGHT_SECONDS &&
      doing === "Playing" &&
      `One game has taken ${seconds} s: is there an endless loop?`,
  ];
  return (
    <>
      <progress aria-label="Progress" key={total} value={total && String(done)} max={total} />
      <p>{ready[desk.language] ? words.filter(Boolean).join(" ") : starting}</p>
    </>
  );
};
