import { delimiter, dirname } from "node:path";
import type { Launch } from "../runner/programs/launch.ts";
import { Failure } from "../terminal/failure.ts";
import { runStep } from "./build-step.ts";
import type { Contents } from "./files.ts";
import type { Candidate } from "./languages/languages.ts";
import { describeMissing, findToolchain, type Toolchain } from "./languages/toolchains.ts";
import { type Cell, type Sandbox, SYSTEM_PATH } from "./sandbox/bubblewrap.ts";
import { copyInto, findMadeProgram } from "./working-copy.ts";

/** Windows starts no program without these. */
const SYSTEM_VARIABLES = ["SystemRoot", "ComSpec", "PATHEXT", "WINDIR"];

/** Builds a copy of the submission in `folder`, and says how to start it. */
export async function build(
  contents: Contents,
  recipe: Candidate,
  folder: string,
  sandbox: Sandbox | undefined,
): Promise<Launch> {
  const tools = await toolchainsFor(recipe, contents);
  const toolchains = [...tools.values()];
  const resolved = ([name = "", ...args]: readonly string[]): string[] => [
    tools.get(name)?.program ?? name,
    ...args,
  ];
  const cell: Cell = { folder, toolchains: toolchains.flatMap(({ paths }) => paths) };
  const env = environment(toolchains, sandbox ? undefined : dirname(folder));
  const copied = copyInto(folder, contents, (await recipe.changes?.()) ?? new Map());

  for (const step of recipe.build.map(resolved)) {
    await runStep(sandbox?.forBuild(cell, step) ?? step, folder, env);
  }
  const { run } = recipe;
  return {
    argv: "madeIn" in run ? [findMadeProgram(folder, run.madeIn, copied)] : resolved(run),
    cwd: folder,
    env,
    source: contents.sources.map(({ text }) => text).join("\n"),
    sandbox: sandbox && ((argv, access) => sandbox.forGame(cell, argv, access)),
  };
}

/** The recipe's own tools, then those of every other language there, which it may call. */
async function toolchainsFor(
  recipe: Candidate,
  { sources }: Contents,
): Promise<Map<string, Toolchain>> {
  const needed = recipe.tools ?? [recipe.language.tool];
  const others = sources.flatMap(({ language }) => language?.tool ?? []);
  const toolchains = new Map<string, Toolchain>();
  // Node runs the sandbox's bridge.
  for (const tool of new Set([...needed, ...others, "node" as const])) {
    const toolchain = await findToolchain(tool);
    if (toolchain) toolchains.set(tool, toolchain);
    else if (needed.includes(tool)) throw new Failure(describeMissing(tool));
  }
  return toolchains;
}

/** `home` is for a program with no sandbox, which also keeps the organizer's PATH. */
function environment(toolchains: readonly Toolchain[], home?: string): Launch["env"] {
  const folders = toolchains.map(({ program }) => dirname(program));
  const system = home ? (process.env.PATH?.split(delimiter) ?? []) : SYSTEM_PATH;
  const path = new Set([...folders.filter((folder) => !SYSTEM_PATH.includes(folder)), ...system]);
  return {
    ...Object.fromEntries(SYSTEM_VARIABLES.map((name) => [name, home && process.env[name]])),
    ...Object.fromEntries(toolchains.flatMap(({ env }) => Object.entries(env))),
    PATH: [...path].join(delimiter),
    ...Object.fromEntries(
      ["HOME", "TMPDIR", "TEMP", "LOCALAPPDATA"].map((name) => [name, home ?? "/tmp"]),
    ),
    LANG: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
    TERM: "dumb",
    USER: "student",
  };
}
