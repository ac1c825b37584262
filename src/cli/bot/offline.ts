import { createBot } from "../../game/bots/strategies.ts";
import { parseSecret } from "../../game/rules/codes.ts";
import { MAX_MATCH_GAMES } from "../../game/rules/match.ts";
import { rulesOf, type Variant } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import { houseCompetitor } from "../../referee/competitor.ts";
import { offlineHost } from "../../referee/host.ts";
import { formatExchange } from "../../referee/played-game.ts";
import type { Results } from "../../referee/results.ts";
import { countGuesses } from "../../runner/programs/faults.ts";
import { playGames } from "../../runner/programs/play-games.ts";
import { type OfflinePlayer, playOffline } from "../../runner/runs/offline.ts";
import { freshRun } from "../../runner/runs/plan.ts";
import { playRun } from "../../runner/runs/run.ts";
import { dealer, newSeed } from "../../runner/runs/seed.ts";
import { summarize } from "../../runner/runs/summary.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import type { BotOptions } from "./command.ts";
import { prepareProgram } from "./program.ts";

/** The most games that one run of a two-route program is asked for. */
const GAMES_A_RUN = 25;

export async function runOffline(options: BotOptions): Promise<void> {
  const { exec, event, resume, secret, seed = newSeed() } = options;
  if (event || resume) throw new Failure(`--${event ? "event" : "resume"} needs a server's --url`);
  const variant = rulesOf(options.variant ?? "digits");
  if (secret !== undefined) return replay(parseSecret(variant, secret), variant, options);

  const results = await (exec
    ? playProgram(exec, variant, seed, options)
    : playHouseBot(variant, seed, options));
  console.log(summarize(variant, results));
  // Only now, so that no program can have seen it.
  if (options.seed === undefined) note(`To play the same secrets again, add --seed ${seed}`);
}

function playHouseBot(variant: Variant, seed: string, options: BotOptions): Promise<Results> {
  const { strategy, games, matchSize = MAX_MATCH_GAMES } = options;
  const bot = createBot(strategy, variant, seed);
  const host = offlineHost(variant.name, dealer(variant, seed));
  const plan = freshRun(games);
  announce(plan.total, variant);
  return playRun({ host, newCompetitor: () => houseCompetitor(bot), matchSize }, plan);
}

async function playProgram(
  command: string,
  variant: Variant,
  seed: string,
  options: BotOptions,
): Promise<Results> {
  const { program, failures } = await prepareProgram(command, variant, options);
  const { total } = freshRun(options.games);
  announce(total, variant);
  const player: OfflinePlayer = {
    variant,
    largestBatch: program.dialect.protocol === "routes" ? GAMES_A_RUN : 1,
    play: (secrets) => playGames(program, secrets, failures.add),
  };
  const results = await playOffline(player, total, dealer(variant, seed));
  failures.close();
  return results;
}

async function replay(secret: string, variant: Variant, options: BotOptions): Promise<void> {
  if (!options.exec) throw new Failure("--secret needs a program to play it, given by --exec");
  const { program } = await prepareProgram(options.exec, variant, options);
  const launch = { ...program.launch, onStderr: undefined };
  for (const { exchange, fault, moves } of await playGames({ ...program, launch }, [secret])) {
    console.log(formatExchange(exchange));
    console.log(`The program ${fault?.detail ?? `won in ${countGuesses(moves.length)}`}.`);
  }
}

function announce(total: number, { name }: Variant): void {
  note(`Playing ${plural(total, `${name} game`)} offline (--url names a server).`);
}
