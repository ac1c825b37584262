import type { Table } from "./roster/table.ts";

/** A cell this short, such as a class "7b" or a row number, turns up in names by accident. */
const SHORTEST_PART = 3;

/**
 * The row of a class list that each entry belongs to, if exactly one fits. An entry fits a row when
 * it is named as one of its cells or, failing that, holds one as whole words, as the names from a
 * learning platform do: "Student 1_4711_bot.py". A wrong row is a wrong grade, so doubt gives none.
 */
export function matchRows(entries: readonly string[], { rows }: Table): (number | undefined)[] {
  const keys = rows.map(({ cells }) => keysOf(cells));
  // What several rows share, such as a class or a surname, points to none of them.
  const own = keys.map((row) =>
    [...row].filter((key) => keys.filter((other) => other.has(key)).length === 1),
  );
  const rowsWith = (found: ReadonlySet<string>): number[] =>
    own.flatMap((row, index) => (row.some((key) => found.has(key)) ? [index] : []));

  return entries.map((entry) => {
    const stem = entry.replace(/\.\w+$/, "");
    const exact = rowsWith(new Set([entry, stem].map((name) => wordsOf(name).join(""))));
    const fitting = exact.length > 0 ? exact : rowsWith(phrasesOf(wordsOf(stem)));
    return fitting.length === 1 ? fitting[0] : undefined;
  });
}

/** Each cell, and each pair of neighbours in either order, since a name often takes two columns. */
function keysOf(row: readonly string[]): Set<string> {
  const cells = row.map((cell) => wordsOf(cell.replace(/@.*/, "")));
  const pairs = cells.slice(1).map((cell, index) => [cells[index]?.join("") ?? "", cell.join("")]);
  const keys = [...cells, ...pairs].flatMap((words) => [
    words.join(""),
    words.toReversed().join(""),
  ]);
  return new Set(keys.filter(Boolean));
}

/** Every run of whole words. */
function phrasesOf(words: readonly string[]): Set<string> {
  const phrases = words.flatMap((_, start) =>
    words.slice(start).map((_, length) => words.slice(start, start + length + 1).join("")),
  );
  return new Set(phrases.filter(({ length }) => length >= SHORTEST_PART));
}

function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}
