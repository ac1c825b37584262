import { Command, Option } from "commander";
import { createBot, STRATEGIES, type Strategy } from "../../bots/strategies.ts";
import { FEEDBACK_STYLES, type FeedbackStyle, Program } from "../../programs/program.ts";
import { PROVEN_GAMES } from "../../ranking/tally.ts";
import { NAME_ADVICE, parseId, parseName, parseSlug } from "../../rules/identifiers.ts";
import { MAX_MATCH_GAMES } from "../../rules/match.ts";
import { VARIANTS } from "../../rules/variants.ts";
import { plural } from "../../rules/words.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import { checked, example, keyOption, urlOption, variantOption, wholeNumber } from "../options.ts";
import { type Competitor, houseCompetitor } from "./competitor.ts";
import { Journal, type Progress } from "./journal.ts";
import { findCrashedRun, freshRun, playRun } from "./run.ts";
import { summarize } from "./summary.ts";
import { passTrial } from "./trial.ts";
import { findVenue, type Venue, type VenueOptions } from "./venue.ts";

interface BotOptions extends VenueOptions {
  readonly strategy: Strategy;
  readonly exec?: string;
  readonly feedback?: FeedbackStyle;
  readonly timeout: number;
  readonly games?: number;
  readonly matchSize?: number;
  readonly name?: string;
}

/** Each game of a program's match is a process, and they all live until it ends. */
const PROGRAM_MATCH_SIZE = 25;

export const botCommand = new Command("bot")
  .description("play many games with a house bot or your own program, on a server or offline")
  .addOption(new Option("--strategy <name>", "a house bot").choices(STRATEGIES).default("entropy"))
  .addOption(
    new Option("--exec <command>", "a program that prints guesses and reads feedback").conflicts(
      "strategy",
    ),
  )
  .option(
    "--games <number>",
    `how many (default: ${PROVEN_GAMES}, or all that is left of an event's entry)`,
    wholeNumber(1, 1_000_000),
  )
  .addOption(variantOption())
  .addOption(urlOption("the server; without one the games are offline").env("MASTERMIND_URL"))
  .option("--offline", "play offline even though MASTERMIND_URL is set")
  .option("--name <name>", `${NAME_ADVICE} (default: the strategy)`, checked(parseName))
  .addOption(keyOption())
  .option("--event <slug>", "play in this event", checked(parseSlug))
  .option("--practice", "do not count for rank")
  .option("--seed <seed>", "decides offline secrets and a house bot's random choices", "1")
  .option(
    "--match-size <number>",
    `games a match (default: ${MAX_MATCH_GAMES}, or ${PROGRAM_MATCH_SIZE} with --exec)`,
    wholeNumber(1, MAX_MATCH_GAMES),
  )
  .option("--resume <id>", "finish this match, and start no other", checked(parseId))
  .addOption(
    new Option(
      "--feedback <style>",
      'for --exec: "2 1", two lines, or "21" (default: what the trial game finds)',
    ).choices(Object.keys(FEEDBACK_STYLES)),
  )
  .option("--timeout <seconds>", "for --exec: the time for one guess", wholeNumber(1, 3600), 20)
  .addHelpText(
    "after",
    example(
      "mastermind bot --strategy entropy --games 1000",
      'mastermind bot --exec "python3 mybot.py" --name MyBot --url http://localhost:8787',
    ),
  )
  .action(runBot);

async function runBot(options: BotOptions): Promise<void> {
  const { exec, strategy, event, practice, resume } = options;
  const venue = await findVenue(options, options.name ?? (exec ? undefined : strategy));
  const { arena, variant, server, entry } = venue;
  const newCompetitor = await prepareCompetitor(options, venue);

  // The program is no part of a run's identity: after a crash its author may well have changed it.
  const identity = {
    url: server?.url,
    player: server?.player.toLowerCase(),
    variant,
    event,
    practice,
  };
  const journal = server && !resume ? new Journal(identity) : undefined;
  const from =
    (journal && (await findCrashedRun(arena, journal, options.games))) ??
    (await plan(options, venue));
  const usualSize = exec ? Math.max(PROGRAM_MATCH_SIZE, entry?.minMatch ?? 1) : MAX_MATCH_GAMES;
  const matchSize = options.matchSize ?? usualSize;

  const where = server ? `as ${server.player} on ${server.url}` : "offline (--url names a server)";
  note(`Playing ${plural(from.total, `${variant} game`)} ${where}.`);
  console.log(summarize(await playRun({ arena, newCompetitor, matchSize, journal }, from)));
  if (server) console.log(`Replays: ${server.url}/players/${server.player}`);
}

async function prepareCompetitor(options: BotOptions, venue: Venue): Promise<() => Competitor> {
  const variant = VARIANTS[venue.variant];
  if (!options.exec) {
    const bot = createBot(options.strategy, variant, options.seed);
    return () => houseCompetitor(bot);
  }
  const program = { command: options.exec, variant, timeoutSeconds: options.timeout };
  const feedback = await passTrial(program, options.feedback);
  return () => new Program({ ...program, feedback });
}

async function plan(
  { games, resume, event }: BotOptions,
  { arena, entry }: Venue,
): Promise<Progress> {
  if (resume) return freshRun((await arena.read(resume)).games, resume);
  if (!entry) return freshRun(games ?? PROVEN_GAMES);
  if (entry.gamesLeft === 0) {
    throw new Failure(
      `all of this bot's games in ${event} have been started; --resume ID finishes one that is still live`,
    );
  }
  if (games !== undefined && games > entry.gamesLeft) {
    throw new Failure(
      `this bot has ${plural(entry.gamesLeft, "game")} left in ${event}; leave --games out to play them`,
    );
  }
  return freshRun(games ?? entry.gamesLeft);
}
