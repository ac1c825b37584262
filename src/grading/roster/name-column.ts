// Finds the column of bots' names. Names are public, so a doubt is never settled by a guess.
import { findNameFault } from "../../game/rules/identifiers.ts";
import { type ClassList, isFileOfKeys } from "./class-list.ts";
import { findColumn } from "./header.ts";

const BOT = /^bot'?s?([ _-]?names?)?:?$/i;
const PLAYER = /^(player|entrant|team)s?([ _-]?names?)?:?$/i;
const ABOUT_A_BOT = /bot(?![ht])|program(?!m[ei])|solver|algorithm|agent|\bai\b|alias|nick|pseudo/i;

/** Its index in the sheet, if one was meant. `wanted` is a heading, or a column's number from 1. */
export function findNameColumn(list: ClassList, wanted?: string): number | undefined {
  const { sheet, header, columns, rows } = list;
  if (wanted !== undefined) return findColumn(sheet.file, header, wanted);
  if (!header) {
    // One name a line. A space or an accent in any of them shows that they are people's.
    const areNames = columns.length === 1 && !rows.some(({ cells }) => findNameFault(cells.join()));
    return areNames ? columns[0] : undefined;
  }
  if (isFileOfKeys(list)) return 0;

  const headed = (...signs: RegExp[]): number[] =>
    header.cells.flatMap((cell, at) => (signs.some((sign) => sign.test(cell)) ? [at] : []));
  const bots = headed(BOT);
  if (bots.length === 0 && headed(PLAYER).length === 0) return undefined;
  // Beside a column about a bot, "Player" is a person.
  const candidates = bots.length > 0 ? bots : headed(PLAYER, ABOUT_A_BOT);
  if (candidates.length === 1) return candidates[0];
  const choices = candidates.map((at) => `--column ${at + 1} for "${header.cells[at]}"`);
  throw new Error(
    `${sheet.file} was not used: more than one column could hold the bots' names, which are public. Head only the right one "Bot", or choose ${choices.join(" or ")}`,
  );
}
