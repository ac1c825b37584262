import { delimiter, dirname, join, posix } from "node:path";
import type { Launch } from "../../runner/programs/launch.ts";
import { Failure } from "../../terminal/failure.ts";
import type { Contents } from "../intake/contents.ts";
import type { Recipe } from "../languages/recipe.ts";
import { describeMissing, findToolchain, type Toolchain } from "../languages/toolchains.ts";
import { type Cell, type Sandbox, SYSTEM_PATH } from "../sandbox/bubblewrap.ts";
import { copiesAsNamed } from "./named-files.ts";
import { runStep } from "./step.ts";
import { findMadeProgram, writeCopy } from "./working-copy.ts";

/** Windows starts no program without these. */
const SYSTEM_VARIABLES = ["SystemRoot", "ComSpec", "PATHEXT", "WINDIR"];

export interface Way {
  readonly recipe: Recipe;
  /** The folder of the copy in which the program runs. */
  readonly runIn: string;
  /** Its sources are saved again as UTF-8. Otherwise they are copied byte for byte. */
  readonly isResaved?: true;
}

/** Builds a copy of the submission in `folder`, and says how to start it. */
export async function build(
  contents: Contents,
  way: Way,
  folder: string,
  sandbox: Sandbox | undefined,
): Promise<Launch> {
  const { recipe, runIn } = way;
  const tools = await toolchainsFor(recipe, contents);
  const toolchains = [...tools.values()];
  const resolved = ([name = "", ...args]: readonly string[]): string[] => [
    tools.get(name)?.program ?? name,
    ...args,
  ];
  const cell: Cell = { folder, runIn, toolchains: toolchains.flatMap(({ paths }) => paths) };
  const env = environment(toolchains, sandbox ? undefined : dirname(folder));
  const scripts = writeCopy(folder, await filesFor(contents, way));

  for (const step of recipe.build.map(resolved)) {
    await runStep(sandbox?.forBuild(cell, step) ?? step, folder, env);
  }
  const { run } = recipe;
  const command = "madeIn" in run ? [findMadeProgram(folder, run.madeIn, scripts)] : run;
  return {
    argv: resolved(fromFolder(command, runIn)),
    cwd: join(folder, runIn),
    env,
    source: contents.sources.map(({ text }) => text).join("\n"),
    sandbox: sandbox && ((argv, access) => sandbox.forGame(cell, argv, access)),
  };
}

/** A command as it is typed in a folder of the copy. */
export function fromFolder(argv: readonly string[], folder: string): string[] {
  return argv.map((word) =>
    word.startsWith("./") ? `./${posix.relative(`/${folder}`, `/${word}`)}` : word,
  );
}

async function filesFor(
  contents: Contents,
  { recipe, runIn, isResaved }: Way,
): Promise<Map<string, Buffer>> {
  const files = new Map([...contents.files, ...copiesAsNamed(contents, runIn)]);
  const sources = contents.sources.map((source) => [source.path, source] as const);
  for (const [path, file] of [...sources, ...((await recipe.changes?.()) ?? [])]) {
    if (file === null) files.delete(path);
    else if (typeof file === "string") files.set(path, Buffer.from(file));
    else files.set(path, isResaved ? Buffer.from(file.text) : file.bytes);
  }
  return files;
}

/** The recipe's own tools, then those of every other language there, which it may call. */
async function toolchainsFor(
  recipe: Recipe,
  { sources }: Contents,
): Promise<Map<string, Toolchain>> {
  const toolsOf = (files: Contents["sources"]) =>
    files.flatMap(({ language }) => language?.tool ?? []);
  const needed = recipe.tools ?? toolsOf(sources.filter(({ path }) => path === recipe.main));
  const toolchains = new Map<string, Toolchain>();
  // Node runs the sandbox's bridge.
  for (const tool of new Set([...needed, ...toolsOf(sources), "node" as const])) {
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
    PYTHONUTF8: "1",
    TERM: "dumb",
    USER: "student",
  };
}
