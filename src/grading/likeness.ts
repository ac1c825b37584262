import { spreadOver } from "../game/analysis/sample.ts";
import { codeOnly } from "./code-only.ts";
import type { JudgedGame, Source } from "./entry.ts";

export interface Work {
  readonly name: string;
  readonly sources: readonly Source[];
  readonly games: readonly Pick<JudgedGame, "secret" | "moves">[];
}

/** Entries that are nearly the same: something to look at, and no proof of copying. */
export interface Likeness {
  readonly kind: "source" | "play";
  readonly names: readonly string[];
}

interface Play {
  /** Its guesses, by the secret. */
  readonly lines: ReadonlyMap<string, readonly string[]>;
  readonly sample: readonly string[];
}

const ALIKE = 0.8;
/** So alike that starter code cannot be the whole reason. */
const IDENTICAL = 0.97;
/** Code is compared by its runs of this many tokens. */
const RUN = 8;
/** With fewer runs or games than these, two entries can agree by accident. */
const FEWEST_RUNS = 30;
const FEWEST_GAMES = 5;
/** A run that this many entries share, and over half of their language, is starter code. */
const FEWEST_SHARING = 4;
/** Past this, a file is a generated table. */
const COMPARED_LENGTH = 100_000;
const COMPARED_GAMES = 100;
const TOKEN = /\.?[\p{L}_$@][\p{L}\d_$]*|\d+|[^\s;]/gu;
const KEYWORD =
  /^(if|else|elif|elsif|for|foreach|while|loop|do|done|end|switch|case|match|break|continue|return|in|and|or|not|def|fn|func|function|sub|class|struct|new|try|import)$/;

export function findLikenesses(works: readonly Work[]): Likeness[] {
  const prints = works.map(({ name, sources }) => ({
    name,
    language: `${sources.find(({ language }) => language)?.language?.name}:`,
    runs: runsOf(sources),
  }));
  // How many entries of a language hold each run. They all hold the empty one.
  const holders = new Map<string, number>();
  for (const { language, runs } of prints) {
    for (const run of ["", ...runs])
      holders.set(language + run, (holders.get(language + run) ?? 0) + 1);
  }
  const compared = prints.map(({ name, language, runs }) => {
    const sharing = (run: string): number => holders.get(language + run) ?? 0;
    const isStarter = (run: string): boolean =>
      sharing(run) >= FEWEST_SHARING && sharing(run) > sharing("") / 2;
    return { name, runs, own: new Set([...runs].filter((run) => !isStarter(run))) };
  });
  const bySource = group(
    compared,
    (a, b) => overlap(a.own, b.own) >= ALIKE || overlap(a.runs, b.runs) >= IDENTICAL,
  );
  const plays = works.map(({ name, games }) => ({
    name,
    lines: new Map(games.map(({ secret, moves }) => [secret, moves.map(({ guess }) => guess)])),
    sample: spreadOver(games.length, COMPARED_GAMES).flatMap((at) => games[at]?.secret ?? []),
  }));
  return [
    ...bySource.map((names) => ({ kind: "source" as const, names })),
    ...group(plays, playAlike).map((names) => ({
      kind: "play" as const,
      names,
    })),
  ];
}

/** Names, strings, comments and layout are dropped, because they are what a copy changes. */
function runsOf(sources: readonly Source[]): Set<string> {
  const runs = new Set<string>();
  for (const { text, language } of sources) {
    if (!language) continue;
    const tokens = (
      codeOnly(text.slice(0, COMPARED_LENGTH), language.comment).match(TOKEN) ?? []
    ).map((token) => (KEYWORD.test(token) ? token : token.replace(/[\p{L}_$@].*/u, "x")));
    for (let end = RUN; end <= tokens.length; end++)
      runs.add(tokens.slice(end - RUN, end).join(" "));
  }
  return runs;
}

function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  if (Math.min(a.size, b.size) < FEWEST_RUNS) return 0;
  let shared = 0;
  for (const run of a) if (b.has(run)) shared++;
  return (2 * shared) / (a.size + b.size);
}

/** Many bots share an opening, so a game of one or two guesses says nothing. */
function playAlike(a: Play, b: Play): boolean {
  // An exact entry has played the other's secrets among the rest.
  const telling = (a.lines.size < b.lines.size ? a : b).sample
    .map((secret) => [a.lines.get(secret) ?? [], b.lines.get(secret) ?? []] as const)
    .filter((lines) => lines.some(({ length }) => length > 2));
  const same = telling.filter(([ours, theirs]) => ours.join() === theirs.join()).length;
  return same >= FEWEST_GAMES && same >= ALIKE * telling.length;
}

/** The names in each set of two or more items that are linked by likeness. */
function group<Item extends { readonly name: string }>(
  items: readonly Item[],
  areAlike: (a: Item, b: Item) => boolean,
): string[][] {
  let groups: Item[][] = [];
  for (const item of items) {
    const linked = groups.filter((members) => members.some((member) => areAlike(member, item)));
    groups = [...groups.filter((members) => !linked.includes(members)), [...linked.flat(), item]];
  }
  return groups
    .filter(({ length }) => length > 1)
    .map((members) => members.map(({ name }) => name));
}
