// Which of a submission's files is the program. Its score plays no part in the choice.
import { compareDates, compareVersions, stageOf } from "../../grading/versions.ts";
import { LANGUAGES } from "./languages.ts";
import type { Language, Recipe, SourceFile } from "./recipe.ts";

/** A file where the program may start, and the ways to run it, best first. */
export interface Candidate {
  readonly main: string;
  readonly language: Language;
  readonly time: number;
  readonly recipes: readonly Recipe[];
}

const MOST_TRIED = 4;
const AID =
  /(^|[^a-z])(copy|setup|build|install|bench\w*|examples?|simulat\w*|evaluat\w*|plot)([^a-z]|$)/i;
const START = /(^|\/)((__)?main(__)?|index|(GNU)?makefile|Cargo)(\.[^/]*)?$/i;
const BOT = /main|bot|solve|player|master/i;

const isAid = ({ main }: Candidate): boolean => AID.test(main) || stageOf(main) < 0;
const prefer = (test: (candidate: Candidate) => boolean) => (a: Candidate, b: Candidate) =>
  Number(test(a)) - Number(test(b));

/** Each reason to choose the first of two, the weightiest first. */
const REASONS: readonly [string, (a: Candidate, b: Candidate) => number][] = [
  ["the others are named as drafts or tools", prefer((each) => !isAid(each))],
  ["its name marks it as final", prefer(({ main }) => stageOf(main) > 1)],
  ["programs usually start in a file of that name", prefer(({ main }) => START.test(main))],
  ["it is named as a bot is", prefer(({ main }) => BOT.test(main))],
  [
    "the others are in languages that are more often its tools",
    (a, b) => LANGUAGES.indexOf(b.language) - LANGUAGES.indexOf(a.language),
  ],
  ["its name marks it as the later version", (a, b) => compareVersions(a.main, b.main)],
  ["it was changed last", (a, b) => compareDates(a.time, b.time)],
];

/** Most likely first. */
export function findCandidates(sources: readonly SourceFile[]): Candidate[] {
  const candidates = LANGUAGES.flatMap((language) => {
    const own = sources.filter((file) => file.language === language);
    const recipes = own.length > 0 ? language.recipes(own, sources) : [];
    return [...new Set(recipes.map(({ main }) => main))].map((main) => ({
      main,
      language,
      time: sources.find(({ path }) => path === main)?.time ?? 0,
      recipes: recipes.filter((recipe) => recipe.main === main),
    }));
  });
  return candidates.sort((a, b) => reasonBetween(a, b)?.[1](b, a) ?? 0).slice(0, MOST_TRIED);
}

/** Whoever reads the result must be able to see that the wrong file may have been run. */
export function describeChoice(chosen: Candidate, candidates: readonly Candidate[]): string[] {
  const at = candidates.indexOf(chosen);
  const [failed, untried] = [candidates.slice(0, at), candidates.slice(at + 1)];
  const list = (all: readonly Candidate[]): string =>
    all.map(({ main }) => asHandedIn(main)).join(", ");
  const [next] = untried;
  const why =
    next && (reasonBetween(chosen, next)?.[0] ?? "nothing tells them apart, and it comes first");
  const clauses = [
    ...(failed.length > 0 ? [`because ${list(failed)} did not build or won no trial game`] : []),
    ...(next ? [`not ${list(untried)}, because ${why}`] : []),
  ];
  return clauses.length > 0 ? [`Ran ${list([chosen])}, ${clauses.join("; ")}.`] : [];
}

/** A notebook is run as a script that is named after it. */
export function asHandedIn(main: string): string {
  return main.replace(/(?<=\.ipynb)\.\w+$/i, "");
}

function reasonBetween(a: Candidate, b: Candidate): (typeof REASONS)[number] | undefined {
  return REASONS.find(([, compare]) => compare(a, b) !== 0);
}
