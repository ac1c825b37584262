import { readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { withoutKeys } from "../../game/rules/identifiers.ts";
import { attempt } from "./attempt.ts";
import type { Launch } from "./launch.ts";
import { IS_WINDOWS } from "./spawn.ts";

const SECRET_NAME = /(^|_)(TOKEN|KEY|SECRET|PASSWORD)S?(_|$)/i;
/** Shorter values, such as "1" or "true", may stand anywhere by chance. */
const SHORTEST_SECRET = 8;
const SOURCE_FILE = /\.(py|[cm]?[jt]s|rb|pl|pm|php|lua|sh|go|java|class|json|toml|ini|cfg)$/i;
const MOST_SOURCE_BYTES = 20_000_000;

/** A command as its author types it: in this folder, with this environment less its secrets. */
export function shellLaunch(command: string): Launch {
  const named = filesNamedIn(command);
  const source = named.map(readSource).join("\n");
  return {
    argv: IS_WINDOWS ? ["cmd.exe", "/d", "/s", "/c", `"${command}"`] : ["sh", "-c", command],
    cwd: process.cwd(),
    env: withoutSecrets(process.env),
    source: [command, source, ...importedBy(source, named).map(readSource)].join("\n"),
  };
}

/** `java Solver` names Solver.class, and `python3 -m solver` names solver.py. */
export function filesNamedIn(command: string): string[] {
  const words = [...command.matchAll(/"([^"]*)"|'([^']*)'|((?:\\ |[^\s;&|"'])+)/g)].map(
    ([, double, single, bare]) => double ?? single ?? bare?.replaceAll("\\ ", " ") ?? "",
  );
  const folders = [".", ...words.filter((word) => statOf(word)?.isDirectory())];
  const paths = folders.flatMap((folder) =>
    words.flatMap((word) =>
      ["", ".class", ".py"].map((end) => (folder === "." ? word : join(folder, word)) + end),
    ),
  );
  return [...new Set(paths)].filter((path) => statOf(path)?.isFile());
}

export function withoutSecrets(env: Launch["env"]): Launch["env"] {
  const entries = Object.entries(env).map(([name, value = ""]) => ({ name, value }));
  const secrets = entries.filter(
    ({ name, value }) => SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET,
  );
  // A value may be copied under another name, as npm does with a command's flags.
  const isSafe = ({ name, value }: (typeof entries)[number]): boolean =>
    !SECRET_NAME.test(name) &&
    name !== "MASTERMIND_URL" &&
    withoutKeys(value) === value &&
    secrets.every((secret) => value.trim() !== secret.value.trim());
  return Object.fromEntries(entries.filter(isSafe).map(({ name, value }) => [name, value]));
}

/** The files beside the named ones that the source seems to load, where its address may be. */
function importedBy(source: string, named: readonly string[]): string[] {
  const loads =
    source.match(/^.*\b(import|require|include|source|use|open|exec|python3?|node)\b.*$/gm) ?? [];
  const words = new Set(loads.flatMap((line) => line.match(/[\w-]+/g) ?? []));
  return [...new Set(named.filter((path) => SOURCE_FILE.test(path)).map(dirname))]
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => SOURCE_FILE.test(path) && words.has(parse(path).name));
}

/** A compiled program holds its strings too. */
function readSource(path: string): string {
  const isSmall = (statOf(path)?.size ?? 0) <= MOST_SOURCE_BYTES;
  return (isSmall && attempt(() => readFileSync(path, "utf8"))) || "";
}

function statOf(path: string): Stats | undefined {
  return attempt(() => statSync(path));
}
