import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";

/** A compiler or interpreter as it really is, behind any shim of pyenv, rustup, nvm or the like. */
export interface Toolchain {
  readonly program: string;
  /** The files and folders that it needs, and no more: they may be in the organizer's home. */
  readonly paths: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

interface Probe {
  /** What to install, by the name of Debian's package. */
  readonly package: string;
  readonly find: () => Promise<Toolchain>;
}

const PYTHON_PATHS = `import os, site, sys
own = [path for path in sys.path if path.endswith("-packages")]
venv = os.path.join(sys.prefix, "pyvenv.cfg")
user = site.getusersitepackages()
print("\\n".join([sys.executable, getattr(sys, "base_prefix", sys.prefix), user, venv] + own))`;

const PROBES = {
  python3: { package: "python3", find: python3 },
  python2: { package: "python2", find: () => python(2, "python2") },
  node: { package: "nodejs", find: async () => installed(process.execPath, []) },
  cc: { package: "gcc", find: () => compiler("cc").catch(() => compiler("gcc")) },
  "c++": { package: "g++", find: () => compiler("c++") },
  make: { package: "make", find: async () => installed(onPath("make"), []) },
  bash: { package: "bash", find: async () => installed(onPath("bash"), []) },
  javac: { package: "default-jdk", find: jdk },
  rustc: { package: "rustc", find: () => rust("rustc") },
  cargo: { package: "cargo", find: () => rust("cargo") },
  go: { package: "golang-go", find: go },
  perl: { package: "perl", find: () => interpreter("perl", "-e", "print $^X") },
  ruby: { package: "ruby", find: () => interpreter("ruby", "-e", "print RbConfig.ruby") },
} satisfies Record<string, Probe>;

export type Tool = keyof typeof PROBES;

const found = new Map<Tool, Promise<Toolchain | undefined>>();

export function findToolchain(tool: Tool): Promise<Toolchain | undefined> {
  const toolchain = found.get(tool) ?? PROBES[tool].find().catch(() => undefined);
  found.set(tool, toolchain);
  return toolchain;
}

export function describeMissing(tool: Tool): string {
  return `${tool} is not installed (Debian's package is ${PROBES[tool].package})`;
}

/** `parts` are the folders that it needs beside its own `bin`. */
function installed(
  program: string,
  parts: readonly string[],
  more: readonly string[] = [],
): Toolchain {
  const real = realpathSync(program);
  const needed = parts.map((part) => join(dirname(dirname(real)), part));
  return { program, paths: [program, real, ...needed, ...more].filter(existsSync), env: {} };
}

/** On Windows, `python3` may be a stub that opens the Store, and `py` finds the real one. */
function python3(): Promise<Toolchain> {
  const usual = process.platform === "win32" ? python(3, "py", "-3") : python(3, "python3");
  return usual.catch(() => python(3, "python"));
}

async function python(version: number, command: string, ...flags: string[]): Promise<Toolchain> {
  const script = `import sys; assert sys.version_info[0] >= ${version}\n${PYTHON_PATHS}`;
  const [program = "", prefix = "", user = "", ...more] = await ask(
    command,
    ...flags,
    "-c",
    script,
  );
  const toolchain = installed(program, [], [join(prefix, "lib"), ...more]);
  return { ...toolchain, env: more.includes(user) ? { PYTHONPATH: user } : {} };
}

async function interpreter(command: string, ...args: string[]): Promise<Toolchain> {
  const [program = ""] = await ask(command, ...args);
  return installed(program, ["lib"]);
}

async function compiler(command: string): Promise<Toolchain> {
  await ask(command, "--version");
  return installed(onPath(command), ["lib", "lib64", "libexec", "include"]);
}

async function jdk(): Promise<Toolchain> {
  const settings = await ask("javac", "-J-XshowSettings:properties", "-version");
  const home = settings.join("\n").match(/java\.home = (.*?)([\\/]jre)?$/m)?.[1] ?? "";
  return installed(onPath("javac", [join(home, "bin")]), ["."]);
}

async function rust(command: string): Promise<Toolchain> {
  const [sysroot = ""] = await ask("rustc", "--print", "sysroot");
  return installed(onPath(command, [join(sysroot, "bin")]), ["lib"]);
}

async function go(): Promise<Toolchain> {
  const [root = ""] = await ask("go", "env", "GOROOT");
  const env = { GOROOT: root, GOTOOLCHAIN: "local", GOPROXY: "off", CGO_ENABLED: "0" };
  return { ...installed(onPath("go", [join(root, "bin")]), ["."]), env };
}

/** Asks in the home folder, because shims obey files that a submission's folder could hold. */
async function ask(command: string, ...args: string[]): Promise<string[]> {
  const cwd = existsSync(homedir()) ? homedir() : "/";
  const env = { PYTHONUTF8: "1" };
  const { stdout, stderr } = await execa(command, args, { cwd, env, timeout: 60_000 });
  return `${stdout}\n${stderr}`.split(/\r?\n/).filter(Boolean);
}

export function onPath(
  command: string,
  folders = process.env.PATH?.split(delimiter) ?? [],
): string {
  const name = process.platform === "win32" ? `${command}.exe` : command;
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!path) throw new Error(`${command} was not found`);
  return path;
}
