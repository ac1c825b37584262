import { createBot, type Strategy } from "../../game/bots/strategies.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { formatExchange } from "../../referee/played-game.ts";
import { identify, isOnlyAFunction } from "../../runner/functions/identify.ts";
import type { ScriptFile } from "../../runner/functions/script-file.ts";
import {
  readDialectBeside,
  readDialectFile,
  withSetting,
} from "../../runner/programs/dialect-file.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../../runner/programs/program.ts";
import { replayArguments } from "../../runner/programs/replay.ts";
import { filesNamedIn, shellLaunch } from "../../runner/programs/shell-launch.ts";
import { COMMAND } from "../../terminal/command-name.ts";
import { Failure } from "../../terminal/failure.ts";
import { note, printable } from "../../terminal/output.ts";
import { functionPlayer } from "./function-player.ts";
import { housePlayer } from "./house-player.ts";
import type { Player } from "./player.ts";
import { programPlayer } from "./program-player.ts";

const SETTINGS = ["answer", "guess", "symbols", "feedback"] as const;
const SILENT_MS = 5000;

export interface PlayerOptions extends Partial<Record<(typeof SETTINGS)[number], string[]>> {
  readonly strategy: Strategy;
  readonly exec?: string;
  /** The file as it was named, and what it holds. */
  readonly file?: string;
  readonly script?: ScriptFile;
  readonly dialect?: string;
  readonly timeout: number;
  readonly matchSize?: number;
}

/** Finds out how a file or a command plays, or fails with what it said. `seed` is a house bot's. */
export async function preparePlayer(
  variant: Variant,
  seed: string,
  options: PlayerOptions,
): Promise<Player> {
  const { file, script, dialect, timeout } = options;
  const command = script?.command ?? options.exec;
  if (!command) return housePlayer(createBot(options.strategy, variant, seed), variant);

  const settings = SETTINGS.flatMap((name) =>
    (options[name] ?? []).map((text) => ({ name, text })),
  );
  const named = file ? [file] : filesNamedIn(command);
  const given = {
    ...(dialect ? readDialectFile(dialect) : named.map(readDialectBeside).find(Boolean)),
    ...settings.reduce((earlier, { name, text }) => withSetting(earlier, name, text), {}),
  };
  const flags = [
    ...settings.flatMap(({ name, text }) => [`--${name}`, text]),
    ...(dialect ? ["--dialect", dialect] : []),
    ...(timeout === DEFAULT_TIMEOUT_SECONDS ? [] : ["--timeout", String(timeout)]),
  ];
  const replay = (secret: string): string =>
    `${COMMAND} ${replayArguments(file ? { file } : command, variant.name, secret, flags)}`;

  const terms = { timeoutSeconds: timeout, given, script, onTrial: tellOfTrials() };
  const found = await identify(shellLaunch(command), variant, terms);
  if ("bot" in found) return functionPlayer(found.bot, replay);
  if (found.program) {
    note(found.notes.join("\n"));
    return programPlayer(found.program, replay, options.matchSize);
  }
  if (found.exchange.length > 0) note(formatExchange(found.exchange));
  if (!found.otherRules && !(script && isOnlyAFunction(script.source))) note(whatWorks(variant));
  throw new Failure(`nothing was played, because ${found.reason}`);
}

/** Most programs are settled in a moment, and their trials need no commentary. */
function tellOfTrials(): (what: string) => void {
  let toldAt = 0;
  return (what) => {
    if (Date.now() - toldAt < SILENT_MS) return;
    note(toldAt ? `  Trying ${printable(what)}` : "Playing trial games, which do not count.");
    toldAt = Date.now();
  };
}

function whatWorks({ example, feedback }: Variant): string {
  const line = feedback === "pegs" ? "RW_W" : "2 1";
  return `Two things always work. Give \`bot FILE\` a file that defines choose(history). Or print a guess such as ${example} on a line of its own, flush, read a line such as "${line}", and repeat.`;
}
