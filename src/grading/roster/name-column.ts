// Finds the column of bots' names. Names are public, so a doubt is never settled by a guess.
import { findNameFault } from "../../game/rules/identifiers.ts";
import { Failure } from "../../terminal/failure.ts";
import { filledCells, type Row, type Sheet } from "./sheet.ts";

export interface NameColumn {
  readonly header: Row;
  readonly index: number;
}

const BOT = /^bots?([ _-]?names?)?:?$/i;
const PLAYER = /^(bot|player|entrant|team)s?([ _-]?names?)?:?$/i;
const NAME = /^(user|nick)?[ _-]?names?:?$/i;

const ABOUT_A_BOT = /bot(?![ht])|program(?!m[ei])|solver|algorithm|agent|\bai\b/i;
const ABOUT_A_NAME = /name|call|alias|handle|nick|pseudo|title|player|team|entr(y|ant)|\?$/i;
const ABOUT_A_PUBLIC_NAME = /alias|handle|nick|pseudo|user ?name|display|public|board/i;
const ABOUT_A_PERSON =
  /student|pupil|author|owner|teacher|parent|member|real|full|mail|class|file/i;

/** Undefined for a list with no headings. `wanted` is a heading, or a column's number from 1. */
export function findNameColumn(sheet: Sheet, wanted?: string): NameColumn | undefined {
  if (wanted !== undefined) return findWanted(sheet, wanted.trim());
  const header = findHeader(sheet);
  if (!header) return undefined;

  const candidates = findCandidates(header.cells);
  const [index] = candidates;
  if (index !== undefined && candidates.length === 1) return { header, index };
  const choices = candidates.map((each) => `--column ${each + 1} for "${header.cells[each]}"`);
  throw new Failure(
    `${sheet.file} was not used: more than one column could hold the bots' names, which are public. Choose ${choices.join(" or ")}`,
  );
}

/** A header may follow a title, but never a row that could be a name. */
function findHeader({ rows }: Sheet): Row | undefined {
  for (const row of rows) {
    if (row.cells.some((cell) => PLAYER.test(cell) || NAME.test(cell))) return row;
    const [first = "", second] = filledCells(row);
    if (!second && !findNameFault(first)) return undefined;
  }
  return undefined;
}

/** The likeliest column and its rivals. The vaguer its heading, the more rivals it has. */
function findCandidates(headings: readonly string[]): number[] {
  // What `admin keys` wrote.
  if (headings[0] === "name" && headings[1] === "key") return [0];

  const likeliest = headings.find((heading) => PLAYER.test(heading));
  const couldBeMeant = (heading: string): boolean => {
    if (likeliest && BOT.test(likeliest)) return BOT.test(heading);
    if ([PLAYER, ABOUT_A_BOT, ABOUT_A_PUBLIC_NAME].some((sign) => sign.test(heading))) return true;
    return !likeliest && ABOUT_A_NAME.test(heading) && !ABOUT_A_PERSON.test(heading);
  };
  return headings.flatMap((heading, index) => (couldBeMeant(heading) ? [index] : []));
}

function findWanted(sheet: Sheet, wanted: string): NameColumn {
  const isWanted = (cell: string): boolean => cell !== "" && fold(cell) === fold(wanted);
  const known = findHeader(sheet);
  const top = known ?? sheet.rows.find((row) => filledCells(row).length > 1);
  if (/^\d+$/.test(wanted)) {
    const index = Number(wanted) - 1;
    if (top?.cells[index]) return { header: top, index };
    throw new Failure(`${sheet.file} has no heading in column ${wanted}${listHeadings(top)}`);
  }

  const header = known?.cells.some(isWanted)
    ? known
    : sheet.rows.find(
        ({ line, cells }) => line < (known?.line ?? Infinity) && cells.some(isWanted),
      );
  const [index, another] = header?.cells.flatMap((cell, at) => (isWanted(cell) ? [at] : [])) ?? [];
  if (header && index !== undefined && another === undefined) return { header, index };

  const count = header ? "more than one" : "no";
  throw new Failure(
    `${sheet.file} has ${count} column headed "${wanted}"${listHeadings(header ?? top)}`,
  );
}

function listHeadings(row: Row | undefined): string {
  return row ? `; its headings are "${filledCells(row).join('", "')}"` : "";
}

function fold(heading: string): string {
  return heading.normalize().replace(/\s+/g, " ").toLowerCase();
}
