import { Command, Option } from "commander";
import { STRATEGIES } from "../../game/bots/strategies.ts";
import { PROVEN_GAMES } from "../../game/ranking/standings.ts";
import { NAME_ADVICE, parseId, parseName, parseSlug } from "../../game/rules/identifiers.ts";
import { MAX_MATCH_GAMES } from "../../game/rules/match.ts";
import type { VariantName } from "../../game/rules/variants.ts";
import { readScriptFile } from "../../runner/functions/script-file.ts";
import { withSetting } from "../../runner/programs/dialect-file.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../../runner/programs/program.ts";
import { Failure } from "../../terminal/failure.ts";
import { checked, example, keyOption, urlOption, variantOption, wholeNumber } from "../options.ts";
import { runOffline } from "./offline.ts";
import { runOnServer } from "./on-server.ts";
import type { PlayerOptions } from "./prepare.ts";

export interface BotOptions extends PlayerOptions {
  readonly games?: number;
  readonly variant?: VariantName;
  readonly url?: string;
  readonly offline?: boolean;
  readonly name?: string;
  readonly key?: string;
  readonly event?: string;
  readonly practice?: boolean;
  readonly seed?: string;
  readonly secret?: string;
  readonly resume?: string;
}

export const botCommand = new Command("bot")
  .description("play many games with your own bot or a house bot, offline or on a server")
  .argument("[file]", "a .py, .js or .ipynb file that defines choose(history), or is a program")
  .addOption(new Option("--strategy <name>", "a house bot").choices(STRATEGIES).default("entropy"))
  .addOption(
    new Option(
      "--exec <command>",
      "your program, which prints guesses and reads feedback, or calls the two routes",
    ).conflicts("strategy"),
  )
  .option(
    "--games <number>",
    `how many (default: ${PROVEN_GAMES}, every secret for an exact score, or all that is left of an event's entry)`,
    wholeNumber(1, 1_000_000),
  )
  .addOption(variantOption())
  .addOption(urlOption("the server; without one the games are offline").env("MASTERMIND_URL"))
  .option("--offline", "play offline even though MASTERMIND_URL is set")
  .option("--name <name>", `${NAME_ADVICE} (default: the strategy)`, checked(parseName))
  .addOption(keyOption())
  .option("--event <slug>", "play in this event", checked(parseSlug))
  .option("--practice", "do not count for rank")
  .option("--seed <seed>", "decides offline secrets and a house bot's random choices")
  .option(
    "--match-size <number>",
    `games a match on a server (default: ${MAX_MATCH_GAMES}, or fewer for your own bot)`,
    wholeNumber(1, MAX_MATCH_GAMES),
  )
  .option("--resume <id>", "finish this match, and start no other", checked(parseId))
  .option(
    "--timeout <seconds>",
    "the time for one guess",
    wholeNumber(1, 3600),
    DEFAULT_TIMEOUT_SECONDS,
  )
  .addOption(
    new Option("--secret <code>", "play this one game offline, and show what was said").conflicts([
      "games",
      "event",
      "resume",
    ]),
  )
  .optionsGroup("For a program (trial games find its dialect; these override it):")
  .option(
    "--answer <line>",
    "the answer to an opening question; repeat it for each",
    setting("answer"),
  )
  .option("--guess <place>", 'where the guess stands, such as "Try #: {code}"', setting("guess"))
  .option(
    "--symbols <list>",
    'what it prints, such as 012345 or "red,blue,..."',
    setting("symbols"),
  )
  .option(
    "--feedback <form>",
    'spaced ("2 1"), lines, joined ("21"), or a form such as "{wrong},{right}"',
    setting("feedback"),
  )
  .option("--dialect <file>", "a file of such settings (default: NAME.dialect beside the program)")
  .addHelpText(
    "after",
    example(
      "mastermind bot my_bot.py",
      "mastermind bot my_bot.py --name MyBot --url http://localhost:8787",
      'mastermind bot --exec "java MyBot" --variant classic',
      "mastermind bot --strategy entropy --games 1000",
    ),
  )
  .action((file: string | undefined, flags: BotOptions, command: Command) => {
    if (file && (flags.exec || command.getOptionValueSource("strategy") === "cli")) {
      throw new Failure(
        `give either ${file} or --${flags.exec ? "exec, with its whole command in quotes" : "strategy"}`,
      );
    }
    const options = {
      ...flags,
      file,
      script: file === undefined ? undefined : readScriptFile(file),
    };
    const { url, offline, secret } = options;
    return url && !offline && secret === undefined
      ? runOnServer(url, options)
      : runOffline(options);
  });

/** Checks one of the dialect's flags, and gathers every value that it is given. */
function setting(name: string): (text: string, earlier?: string[]) => string[] {
  const check = checked((text) => withSetting({}, name, text));
  return (text, earlier = []) => check(text) && [...earlier, text];
}
