import type { ClassList } from "../roster/class-list.ts";
import { type Kind, kindsOfColumns } from "./columns.ts";
import { asNumber, spellingsOf, squash, wordsOf } from "./spelling.ts";

/** Each way to look a student up, and what it makes no difference to. */
const FORMS = {
  serviceId: (text: string) => text.toLowerCase(),
  address: (text: string) => text.trim().toLowerCase(),
  number: asNumber,
  name: squash,
  /** A name of one word. */
  loneName: squash,
  username: (text: string) => wordsOf(text).join(" "),
  group: squash,
  label: (text: string) => text.normalize().toLowerCase(),
  cell: (text: string) => text.normalize(),
};

const LARGEST_GROUP = 6;

export type Key = keyof typeof FORMS;

/** Finds the rows of a class list by the whole of a name, number or address, never by a part. */
export class Directory {
  readonly #rows = new Map<string, Set<number>>();
  readonly #keys: Partial<Record<Key, string[]>>[];

  constructor(readonly list: ClassList) {
    const kinds = kindsOfColumns(list);
    this.#keys = list.rows.map((row) => keysOf(row, kinds, list.service));
    for (const [row, keys] of this.#keys.entries()) {
      for (const [key, texts] of Object.entries(keys) as [Key, string[]][]) {
        for (const text of key === "name" ? texts.flatMap(spellingsOf) : texts) {
          const form = FORMS[key](text);
          const rows = this.#rows.get(`${key} ${form}`) ?? new Set();
          if (form) this.#rows.set(`${key} ${form}`, rows.add(row));
        }
      }
    }
  }

  find(key: Key, text = ""): number[] {
    return [...(this.#rows.get(`${key} ${FORMS[key](text)}`) ?? [])];
  }

  /** A large group, or one called A or 7b, is a whole class, and hands in nothing together. */
  findGroup(name: string): number[] {
    const rows = this.find("group", name);
    return squash(name).length > 2 && rows.length <= LARGEST_GROUP ? rows : [];
  }

  /** What a row holds, as it is written there. */
  of(row: number, key: Key): string[] {
    return this.#keys[row]?.[key] ?? [];
  }

  /** Such as "Student 1 (line 2)". */
  describe(row: number): string {
    const keys: Key[] = ["name", "username", "number", "cell"];
    const [name] = keys.flatMap((key) => this.of(row, key));
    return `${name} (line ${this.list.rows[row]?.line})`;
  }
}

function keysOf(
  { cells, serviceId }: ClassList["rows"][number],
  kinds: readonly Kind[],
  service: ClassList["service"],
): Record<Key, string[]> {
  // Moodle's and Canvas's own IDs are no student numbers, and may equal somebody else's.
  const idAt = cells.findIndex(
    (cell, at) =>
      kinds[at] !== "label" &&
      (service === "moodle" ? cell.replace(/^\D+/, "") : service === "canvas" && cell) ===
        serviceId,
  );
  const under = (...wanted: Kind[]): string[] =>
    cells.filter((cell, at) => cell && wanted.includes(kinds[at] ?? "other") && at !== idAt);
  const parts = under("part");
  const name = [...parts.slice(1).map((part, at) => `${parts[at]} ${part}`), ...under("name")];
  const address = cells.filter((cell) => /^\S+@\S+$/.test(cell));
  const handles = [
    ...under("username", "number"),
    ...address.map((cell) => cell.replace(/@.*/, "")),
  ];
  return {
    serviceId: serviceId ? [serviceId] : [],
    address,
    number: handles.filter((cell) => /^[\p{L}-]*\d[\w-]*$/u.test(cell)),
    name,
    loneName: name.filter((text) => wordsOf(text).length === 1),
    username: [...handles.filter((cell) => /\p{L}/u.test(cell)), ...address, ...under("label")],
    group: under("group"),
    label: under("label"),
    cell: cells.filter(Boolean),
  };
}
