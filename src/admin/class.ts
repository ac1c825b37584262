// A class, as the organizer's browser keeps it. Only the bots' names ever reach the server.
import { readKey } from "../game/rules/identifiers.ts";
import { Refusal } from "../game/rules/refusal.ts";
import { plural } from "../game/rules/words.ts";
import { type ClassList, readClassList } from "../grading/roster/class-list.ts";
import { readBots, readPeople } from "../grading/roster/names.ts";
import { type Roster, spreadsheet, withRoster } from "../grading/roster/roster.ts";
import { findAgain, lineFor, studentsOf } from "../grading/roster/students.ts";
import type { Desk } from "./desk.ts";
import { issueKeys } from "./keys.ts";
import { personalLink } from "./links.ts";
import { listPlayers } from "./players.ts";

export interface Bot {
  readonly name: string;
  readonly key: string;
  /** For a slip. A key that the command issued has none. */
  readonly code?: string;
}

export interface Class {
  readonly file: string;
  /** The list as it came, so that it can go back with marks. */
  readonly text: string;
  /** One for each of the list's students. Null if the server no longer has theirs. */
  readonly bots: readonly (Bot | null)[];
}

export function listOf({ file, text }: Pick<Class, "file" | "text">): ClassList {
  return readClassList({ name: file, bytes: new TextEncoder().encode(text) });
}

/** Students who were on the list `before` keep their bots, and the others get one. */
export async function takeList(
  desk: Desk,
  saved: Omit<Class, "bots">,
  before?: Class,
): Promise<Class> {
  const list = listOf(saved);
  const former = before ? studentsOf(listOf(before)) : [];
  const found = findAgain(studentsOf(list), former);
  const gone = former.filter((_, at) => !found.includes(at)).map(({ name }) => name);
  if (gone.length > 0) {
    await desk.confirm(
      `Replace the class? This page will no longer know the bots of ${plural(gone.length, "student")} who ${gone.length > 1 ? "are" : "is"} not on the new list: ${gone.slice(0, 10).join(", ")}${gone.length > 10 ? " and others" : ""}.`,
    );
  }
  const names = rosterOf(list).rows.map(({ name }) => name);
  const bots = list.students.map(({ cells }, at) => {
    const key = list.header?.cells[1] === "key" && readKey(cells[1] ?? "");
    const code = cells[list.header?.cells.indexOf("code") ?? -1];
    return key && names[at]
      ? { name: names[at], key, code }
      : (before?.bots[found[at] ?? -1] ?? null);
  });
  const rows = bots.flatMap((bot, at) => (bot ? [] : at));
  return withKeys(desk, { ...saved, bots }, rows, names);
}

export function addStudent(desk: Desk, before: Class, name: string): Promise<Class> {
  const text = `${before.text.trimEnd()}\n${lineFor(listOf(before), name)}`;
  const row = before.bots.length;
  // Every bot must stay on its own student's row.
  if (listOf({ ...before, text }).rows.length !== row + 1) {
    throw new Error(`"${name}" could not be added to the list; write the student's whole name`);
  }
  return withKeys(desk, { ...before, text, bots: [...before.bots, null] }, [row], []);
}

/** For a link that is lost or leaked. The bot keeps its name, its games and its hand-ins. */
export function renewKey(desk: Desk, before: Class, row: number): Promise<Class> {
  return withKeys(
    desk,
    before,
    [row],
    before.bots.map((bot) => bot?.name ?? ""),
  );
}

/** Follows bots that were renamed or erased, here or anywhere else. A code outlives a rename. */
export async function followRenames({ api }: Desk, { bots }: Class): Promise<Class["bots"]> {
  const known = new Set((await listPlayers(api)).map(({ name }) => name));
  const moved = new Map<Bot, Bot | null>();
  for (const bot of bots) {
    if (!bot || known.has(bot.name)) continue;
    const now =
      bot.code && (await api.call("POST /sign-in", { body: { code: bot.code } }).catch(ifWrongKey));
    moved.set(bot, now ? { ...bot, name: now.name } : null);
  }
  const taken = new Set([...moved.values()].map((bot) => bot?.name));
  return bots.map((bot) =>
    bot && moved.has(bot) ? (moved.get(bot) ?? null) : taken.has(bot?.name) ? null : bot,
  );
}

/** For a mail merge. The command and the judge read it as they do a file of keys. */
export function linksCsv(saved: Class, address: string): string {
  const { headings, rows } = rosterOf(listOf(saved));
  const bots = saved.bots.flatMap((bot, at) => (bot && rows[at] ? [{ ...rows[at], ...bot }] : []));
  const table = bots.map((bot) => [bot.name, bot.key, personalLink(address, bot), bot.code ?? ""]);
  return spreadsheet(
    withRoster([["name", "key", "link", "code"], ...table], "name", { headings, rows: bots }),
  );
}

/** A list with no headings is one of people here, however short their names are. */
function rosterOf(list: ClassList): Roster {
  return list.header ? readBots(list) : readPeople(list);
}

async function withKeys(
  desk: Desk,
  saved: Class,
  rows: readonly number[],
  names: readonly string[],
): Promise<Class> {
  if (rows.length === 0) return saved;
  const keys = await issueKeys(
    desk,
    rows.map((row) => names[row] ?? ""),
    { codes: true },
  );
  const bots = [...saved.bots];
  for (const [at, { name, key, code }] of keys.entries())
    bots[rows[at] ?? -1] = { name, key, code };
  return { ...saved, bots };
}

function ifWrongKey(error: unknown): undefined {
  if (!(error instanceof Refusal && error.code === "wrong_key")) throw error;
}
