import type { Variant } from "../../game/rules/variants.ts";
import { formatExchange } from "../../referee/played-game.ts";
import {
  readDialectBeside,
  readDialectFile,
  withSetting,
} from "../../runner/programs/dialect-file.ts";
import { plainText } from "../../runner/programs/exchange.ts";
import { FailureLog } from "../../runner/programs/failure-log.ts";
import { learn } from "../../runner/programs/learn.ts";
import { DEFAULT_TIMEOUT_SECONDS, type Program } from "../../runner/programs/program.ts";
import { replayArguments } from "../../runner/programs/replay.ts";
import { filesNamedIn, shellLaunch } from "../../runner/programs/shell-launch.ts";
import { COMMAND } from "../../terminal/command-name.ts";
import { Failure } from "../../terminal/failure.ts";
import { note, printable } from "../../terminal/output.ts";

const SETTINGS = ["answer", "guess", "symbols", "feedback"] as const;
const SILENT_MS = 5000;

export interface ProgramOptions extends Partial<Record<(typeof SETTINGS)[number], string[]>> {
  readonly dialect?: string;
  readonly timeout: number;
}

/** Learns the dialect of the program behind --exec, or fails with what it said. */
export async function prepareProgram(
  command: string,
  variant: Variant,
  options: ProgramOptions,
): Promise<{ program: Program; failures: FailureLog }> {
  const { dialect: file, timeout } = options;
  const settings = SETTINGS.flatMap((name) =>
    (options[name] ?? []).map((text) => ({ name, text })),
  );
  const given = {
    ...(file ? readDialectFile(file) : filesNamedIn(command).map(readDialectBeside).find(Boolean)),
    ...settings.reduce((dialect, { name, text }) => withSetting(dialect, name, text), {}),
  };

  note("Playing trial games, which do not count.");
  const terms = { timeoutSeconds: timeout, given, onTrial: tellOfSlowTrials() };
  const learned = await learn(shellLaunch(command), variant, terms);
  if (!learned.program) {
    if (learned.exchange.length > 0) note(formatExchange(learned.exchange));
    note(plainProtocol(variant));
    throw new Failure(`nothing was played, because ${learned.reason}`);
  }
  note(learned.notes.join("\n"));

  const flags = [
    ...settings.flatMap(({ name, text }) => [`--${name}`, text]),
    ...(file ? ["--dialect", file] : []),
    ...(timeout === DEFAULT_TIMEOUT_SECONDS ? [] : ["--timeout", String(timeout)]),
  ];
  const onStderr = (text: string): void => void process.stderr.write(plainText(text));
  return {
    program: { ...learned.program, launch: { ...learned.program.launch, onStderr } },
    failures: new FailureLog(
      (secret) => `${COMMAND} ${replayArguments(command, variant.name, secret, flags)}`,
    ),
  };
}

/** Most programs are settled in a moment, and their trials need no commentary. */
function tellOfSlowTrials(): (what: string) => void {
  let toldAt = Date.now();
  return (what) => {
    if (Date.now() - toldAt < SILENT_MS) return;
    toldAt = Date.now();
    note(`  Trying ${printable(what)}`);
  };
}

function plainProtocol({ example, feedback }: Variant): string {
  const line = feedback === "pegs" ? "RW_W" : "2 1";
  return `This always works: print a guess such as ${example} on a line of its own, flush, read a line such as "${line}", and repeat.`;
}
