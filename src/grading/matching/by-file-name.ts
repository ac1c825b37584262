// Matching a name that a student gave to a file or a folder.
import { type Claim, oneOf } from "./claim.ts";
import type { Directory } from "./directory.ts";
import { wordsOf } from "./spelling.ts";

/** Words that stand beside a student's name, and are part of nobody's. */
const FILLER =
  /^(bot|master|mind|mastermind|solver|solution|player|main|code|game|final|new|old|late|fixed|copy|version|v|hw|homework|lab|task|project|assignment|submission|resubmission)\d*$/;
/** These name a way to play, though a student may be called one of them too. */
const STRATEGY = /^(min|mini|max|minimax|best|random|knuth|entropy|greedy|smart|simple|fast)$/;
/** A number this long is not in a file's name by accident. */
const TELLING_NUMBER = /\d{5}/;
const MOST_WORDS = 30;

interface Mention {
  readonly row: number;
  readonly by: string;
  readonly phrase: string;
  /** A full name or a long number. A lone word, or a username, could be part of another. */
  readonly isTelling: boolean;
  /** The other words of the file's name. */
  readonly rest: readonly string[];
}

/** `shared` are the words that most of the class's files hold, such as the assignment's title. */
export function matchByFileName(
  directory: Directory,
  stem: string,
  shared: ReadonlySet<string>,
): Claim {
  const plain = stem.replace(/\s*\(\d+\)/g, "");
  const spaced = plain.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  const mentions = [...new Set([plain, spaced])].flatMap((text) => mentionsIn(directory, text));
  const whole = mentions.filter(({ rest }) => rest.length === 0);
  // Such as "bot - Student 1" and "Student 1_bot", where a service has set the name apart.
  const fields = plain.split(/_| - /).filter((field) => /\S \S/.test(field));
  const apart = fields.flatMap((field) => directory.find("name", field));

  const standsClear = ({ row, by, isTelling, rest }: Mention): boolean => {
    const own = directory.of(row, "cell").flatMap(wordsOf);
    const isAside = (word: string): boolean =>
      FILLER.test(word) ||
      shared.has(word) ||
      (own.includes(word) && !STRATEGY.test(word)) ||
      (isTelling && (STRATEGY.test(word) || /^\d+$/.test(word)));
    return (isTelling && (by === "student number" || apart.includes(row))) || rest.every(isAside);
  };
  const clear = whole.length > 0 ? whole : mentions.filter(standsClear);
  const rivals = whole.length > 0 ? [] : mentions.filter(({ isTelling }) => isTelling);
  const all = [...clear, ...rivals];
  // Two students may share a name, so a row must fit every name and number that is there.
  const fitting = clear.filter(({ row }) =>
    all.every(({ phrase }) => all.some((other) => other.row === row && other.phrase === phrase)),
  );
  const [first] = fitting;
  const rows = (first ? fitting : all).map(({ row }) => row);
  const claim = oneOf(directory, rows, first?.by ?? "");
  if (first || !claim.rows) return claim;
  return {
    question: `it holds the name of ${claim.rows.map((row) => directory.describe(row))}, and more`,
  };
}

function mentionsIn(directory: Directory, text: string): Mention[] {
  const words = wordsOf(text);
  if (words.length > MOST_WORDS) return [];
  return words.flatMap((_, start) =>
    words.slice(start).flatMap((__, more) => {
      const phrase = words.slice(start, start + more + 1).join(" ");
      const rest = words.toSpliced(start, more + 1);
      if (FILLER.test(phrase) || STRATEGY.test(phrase)) return [];
      // A short number beside other words is a version, a year or the size of the game.
      const isNumber = rest.length === 0 || (more === 0 && /\d{4}/.test(phrase));
      const isTelling = directory.find("loneName", phrase).length === 0;
      return [
        ...(isNumber ? directory.find("number", phrase) : []).map((row) => ({
          ...{ row, phrase, rest, by: "student number" },
          isTelling: TELLING_NUMBER.test(phrase),
        })),
        ...directory
          .find("name", phrase)
          .map((row) => ({ row, phrase, rest, by: "name", isTelling })),
        ...directory
          .find("username", phrase)
          .map((row) => ({ row, phrase, rest, by: "username", isTelling: false })),
      ];
    }),
  );
}

export function wordsOfMost(stems: readonly string[]): Set<string> {
  const counts = new Map<string, number>();
  for (const word of stems.flatMap((stem) => [...new Set(wordsOf(stem))])) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const least = Math.max(2, stems.length / 2);
  return new Set([...counts].flatMap(([word, count]) => (count > least ? word : [])));
}
