import { extname } from "node:path";
import { c, cpp } from "./c.ts";
import { go } from "./go.ts";
import { java } from "./java.ts";
import type { Language } from "./recipe.ts";
import { rust } from "./rust.ts";
import { javascript, perl, python, ruby, shell } from "./scripts.ts";
import { typescript } from "./typescript.ts";

/** In a folder that holds several, the earlier is more likely the program and the later its aid. */
export const LANGUAGES = [
  cpp,
  c,
  rust,
  go,
  java,
  typescript,
  python,
  javascript,
  ruby,
  perl,
  shell,
];

const OTHER_ARCHIVE = /\.(rar|7z|tgz|tar|gz|bz2|xz)$/i;
const OTHER_PROGRAM =
  /\.(cs|fs|vb|kts?|scala|swift|php|lua|r|jl|hs|ml|dart|zig|nim|pas|m|exs?|clj|rkt|ps1|bat|sb3|jar|exe)$/i;

/** By the name's extension or, where it has none, by the file's first line. */
export function languageOf(name: string, bytes?: Buffer): Language | undefined {
  const extension = extname(name).toLowerCase();
  if (extension) return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
  const firstLine = bytes?.toString("utf8", 0, 100).match(/^\uFEFF?#!.*/)?.[0] ?? "";
  return LANGUAGES.find(({ shebang }) => shebang?.test(firstLine));
}

/** Why a file that is plainly somebody's work cannot be judged, if it is such a file. */
export function whyUnusable(name: string): string | undefined {
  if (OTHER_ARCHIVE.test(name))
    return `${name} is an archive, but no zip; unpack it and judge again`;
  if (OTHER_PROGRAM.test(name)) return `the judge cannot run ${extname(name)} files`;
  return undefined;
}
