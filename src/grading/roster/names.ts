import { findNameFault } from "../../game/rules/identifiers.ts";
import type { ClassList } from "./class-list.ts";
import { findNameColumn } from "./name-column.ts";
import type { Roster } from "./roster.ts";

const REPORTED_FAULTS = 10;
const TOO_WIDE = "it has more cells than there are headings; put quotes around a cell with a comma";

/** The bots of a class. Where the list names none for a student, the name is empty. */
export function readBots(list: ClassList, column?: string): Roster {
  return withNamesIn(list, findNameColumn(list, column));
}

/** Whatever the list holds, it names no bot. */
export function readPeople(list: ClassList): Roster {
  return withNamesIn(list, undefined);
}

/** A list of bots that exist already, so that every row must name one. */
export function readNames(list: ClassList, column?: string): Roster {
  const found = findNameColumn(list, column);
  const isLone = list.columns.length === 1;
  const index =
    found ?? list.columns.find((_, at) => isLone || /^name$/i.test(list.headings[at] ?? ""));
  if (index === undefined) {
    throw new Error(
      `${list.sheet.file} has no column of bots' names; give the file that admin keys wrote, or choose a column with --column`,
    );
  }
  return withNamesIn(list, index, "the name is empty");
}

/** Any fault rejects the whole list. */
function withNamesIn(list: ClassList, index: number | undefined, ifEmpty?: string): Roster {
  const { sheet, header, students, columns } = list;
  if (index !== undefined && !columns.includes(index)) {
    throw new Error(`${sheet.file} has no names in column ${index + 1}`);
  }
  const others = (cells: readonly string[]): string[] =>
    cells.filter((_, at) => columns[at] !== index);
  const rows = list.rows.map(({ line, cells }, at) => ({
    line,
    name: students[at]?.cells[index ?? -1] ?? "",
    cells: others(cells),
  }));

  const firstLines = new Map<string, number>();
  const faults = rows.flatMap(({ line, name }, at) => {
    const first = firstLines.get(name.toLowerCase());
    firstLines.set(name.toLowerCase(), first ?? line);
    // An unquoted "Doe, Jane" would push a student's first name under the bots' heading.
    const isShifted =
      index && header && students[at]?.cells.slice(header.cells.length).some(Boolean);
    const ofName = name
      ? (findNameFault(name) ?? (first && `${name} repeats line ${first}`))
      : ifEmpty;
    const fault = isShifted ? TOO_WIDE : ofName;
    return fault ? [`line ${line}: ${fault}`] : [];
  });
  // In a file of keys, "name" is the bot's.
  const headings = others(list.headings).map((each) =>
    header || each !== "name" ? each : "Student",
  );
  if (faults.length === 0) return { headings, rows };
  const more = faults.length > REPORTED_FAULTS ? `; ${faults.length - REPORTED_FAULTS} more` : "";
  throw new Error(
    `${sheet.file} was not used (${faults.slice(0, REPORTED_FAULTS).join("; ")}${more})`,
  );
}
