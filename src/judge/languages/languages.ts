import { extname } from "node:path";
import { c, cpp } from "./c.ts";
import { go } from "./go.ts";
import { java } from "./java.ts";
import { type Language, type Recipe, type SourceFile, stemOf } from "./recipe.ts";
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

export interface Candidate extends Recipe {
  readonly language: Language;
}

const MOST_MAINS = 4;
const NAME_ORDER = [
  {
    pattern:
      /(^|[^a-z])(old|backup|bak|copy|draft|setup|build|install|bench\w*|examples?)([^a-z]|$)/i,
    place: 3,
  },
  { pattern: /(^|\/)((__)?main(__)?|index|(GNU)?makefile|Cargo)$/i, place: 0 },
  { pattern: /main|final|bot|solve|player|master/i, place: 1 },
];

/** By the name's extension or, where it has none, by the file's first line. */
export function languageOf(name: string, readStart: () => string): Language | undefined {
  const extension = extname(name).toLowerCase();
  if (extension) return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
  const firstLine = readStart().match(/^\uFEFF?#!.*/)?.[0] ?? "";
  return LANGUAGES.find(({ shebang }) => shebang?.test(firstLine));
}

/** The ways in which these files might be a program, most likely first. */
export function findCandidates(sources: readonly SourceFile[]): Candidate[] {
  const candidates = LANGUAGES.flatMap((language) => {
    const own = sources.filter((file) => file.language === language);
    if (own.length === 0) return [];
    return language.recipes(own, sources).map((recipe) => ({ ...recipe, language }));
  }).sort((a, b) => placeOf(a) - placeOf(b));
  const mains = [...new Set(candidates.map(({ main }) => main))].slice(0, MOST_MAINS);
  return candidates.filter(({ main }) => mains.includes(main));
}

function placeOf({ main }: Recipe): number {
  const name = main.slice(0, main.lastIndexOf(stemOf(main))) + stemOf(main);
  return NAME_ORDER.find(({ pattern }) => pattern.test(name))?.place ?? 2;
}
