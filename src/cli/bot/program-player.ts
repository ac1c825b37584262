import { formatExchange, type PlayedGame } from "../../referee/played-game.ts";
import { plainText } from "../../runner/programs/exchange.ts";
import { countGuesses } from "../../runner/programs/faults.ts";
import { playGames } from "../../runner/programs/play-games.ts";
import type { Program } from "../../runner/programs/program.ts";
import { playsAlike, programCompetitor } from "../../runner/programs/program-competitor.ts";
import { FailureLog } from "../../runner/runs/failure-log.ts";
import { describeRisk, safeMatchSize } from "../../runner/runs/risk.ts";
import { note } from "../../terminal/output.ts";
import type { Player } from "./player.ts";

/** The most games that one run of a two-route program is asked for. */
const GAMES_A_RUN = 25;
const MOST_FAILURES_SHOWN = 10;

export function programPlayer(
  quiet: Program,
  replay: (secret: string) => string,
  givenMatchSize?: number,
): Player {
  const onStderr = (text: string): void => void process.stderr.write(plainText(text));
  const program = { ...quiet, launch: { ...quiet.launch, onStderr } };
  const failures = new FailureLog(replay, MOST_FAILURES_SHOWN);
  const onGame = (game: PlayedGame): void => {
    if (game.fault) failures.add(game.secret, endingOf(game), formatExchange(game.exchange));
  };
  return {
    largestBatch: program.dialect.protocol === "routes" ? GAMES_A_RUN : 1,
    play: (secrets) => playGames(program, secrets, onGame),
    async show(secret) {
      const played = await playGames(quiet, [secret]);
      return played.map((game) => `${formatExchange(game.exchange)}\n${endingOf(game)}`).join();
    },
    async enter(host, from, minMatch) {
      const isAlike = await playsAlike(program);
      const matchSize = givenMatchSize ?? safeMatchSize(isAlike, from.total, minMatch);
      if (!isAlike) note(await describeRisk(host, from, matchSize));
      return { newCompetitor: () => programCompetitor(program, onGame), matchSize };
    },
    finish: async () => failures.close(),
  };
}

function endingOf({ fault, moves }: PlayedGame): string {
  return `The program ${fault?.detail ?? `won in ${countGuesses(moves.length)}`}.`;
}
