// How often the judge calls a lead real between bots that are exactly as good as each other.

import { luckInGuesses } from "../src/api/report.ts";
import { createBot } from "../src/game/bots/strategies.ts";
import { type ScoredGame, tallyGames } from "../src/game/ranking/tally.ts";
import type { RankedBoard } from "../src/game/ranking/verdict.ts";
import { drawSecret } from "../src/game/rules/codes.ts";
import { type Random, randomBelow, seededRandom } from "../src/game/rules/random.ts";
import { NAMED_GAMES } from "../src/game/rules/variants.ts";
import { luckOfGames } from "../src/game/skill/luck.ts";
import { FIRST_ROUND_GAMES, planPlayOff } from "../src/grading/play-off.ts";
import { rankRound } from "../src/grading/scoring.ts";
import { playHouseBot } from "../src/judge/players.ts";
import { reportPlayed } from "../src/referee/results.ts";
import { printTable } from "./figures.ts";

const REAL_GAMES = 2000;
const CONTESTS = 5000;
const variant = NAMED_GAMES.digits;

export function benchVerdicts(): void {
  const random = seededRandom("verdicts");
  const bot = createBot("random", variant, "1");
  const played = Array.from({ length: REAL_GAMES }, () =>
    playHouseBot(bot, variant, drawSecret(variant, random)),
  );
  const lucks = luckOfGames(
    variant,
    played.map(({ secret, moves }) => ({ secret, guesses: moves.map(({ guess }) => guess) })),
  );
  const games = reportPlayed(variant, played).map((game, index) => ({
    ...game,
    luck: luckInGuesses(lucks[index]),
  }));

  const rows = [0, 1, 3, 10].map((percent) => {
    const lost = { status: "lost", score: variant.worstScore } as const;
    const pool = games.map((game, index) => (index % 100 < percent ? { ...game, ...lost } : game));
    const rates = [2, 3, 10, 30].map((bots) => {
      const contests = Array.from({ length: CONTESTS }, () => isCalledReal(pool, bots, random));
      return `${((100 * contests.filter(Boolean).length) / CONTESTS).toFixed(2)}%`;
    });
    return [`${percent}%`, ...rates];
  });
  printTable(
    `false verdicts in ${CONTESTS} contests between equal bots`,
    ["games that each loses", "2 bots", "3 bots", "10 bots", "30 bots"],
    rows,
  );
}

/** Every bot draws its games from the same pool, so any lead is luck. */
function isCalledReal(pool: readonly ScoredGame[], bots: number, random: Random): boolean {
  const round = (names: readonly string[], games: number): RankedBoard => {
    const draw = (): ScoredGame[] =>
      Array.from({ length: games }, () => pool[randomBelow(random, pool.length)]).filter(
        (game) => game !== undefined,
      );
    return rankRound(variant, new Map(names.map((name) => [name, tallyGames(draw())])));
  };
  const first = round(
    Array.from({ length: bots }, (_, index) => `bot${index}`),
    FIRST_ROUND_GAMES,
  );
  const playOff = planPlayOff(first);
  return (playOff ? round(playOff.names, playOff.games) : first).verdict.kind === "real";
}
