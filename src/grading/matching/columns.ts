// What each column of a class list says about a student. In doubt, it says nothing.
import type { ClassList } from "../roster/class-list.ts";
import { wordsOf } from "./spelling.ts";

/** A `part` is a first name or a surname, and a `label` is the name of a file or a bot. */
export type Kind = "name" | "part" | "username" | "number" | "label" | "group" | "other";

/** The first that fits a heading counts. */
const HEADINGS: readonly [Kind, RegExp][] = [
  [
    "other",
    /class|section|status|grade|mark|score|point|comment|note|year|language|\bdate|modified|phone|teacher|tutor|parent|middle|отчество|github id/,
  ],
  ["group", /gr[ou]+p|team|equip|групп/],
  ["label", /\b(files?|filename|folder|entry|submission|handed|bots?|botname|player|entrant)\b/],
  ["username", /user|login|github|nick|alias|handle|account|benutzer|usuario|логин|пользовател/],
  ["number", /\b(s?id|identifier)\b|number|nummer|numero|matri|номер/],
  ["name", /full|complet|vollstandig|полное|фио/],
  [
    "part",
    /first|last|given|family|surname|forename|[vo]orna|nachna|achterna|prenom|apellido|cognome|sobrenome|imie|nazwisko|имя|фамилия/,
  ],
];

export function kindsOfColumns({ headings, header, rows }: ClassList): Kind[] {
  const columns = headings.map((heading, at) => {
    const cells = rows.map((row) => row.cells[at] ?? "").filter(Boolean);
    const most = (shape: RegExp): boolean =>
      cells.filter((cell) => shape.test(cell)).length > cells.length / 2;
    const words = wordsOf(heading).join(" ");
    // In the list that `admin keys` writes, `name` is the bot's.
    const isBots = heading === "name" && header?.cells.includes("key");
    return {
      headed: isBots ? "label" : HEADINGS.find(([, sign]) => sign.test(words))?.[0],
      isText: !most(/@|^\P{L}*$|^\S*\d{3}\S*$/u),
      isOneWord: !most(/\S[\s,]+\S/),
      isNumber: most(/^[\p{L}-]*\d{4}[\w-]*$/u),
      isVaried: new Set(cells).size > cells.length / 2,
    };
  });
  const parts = columns.filter(({ headed }) => headed === "part").length;

  return columns.map(({ headed, isText, isOneWord, isNumber, isVaried }, at): Kind => {
    const beside = [columns[at - 1], columns[at + 1]].filter((other) => other?.isText);
    // Such as "Last, First".
    const isAlone = parts === 1 && beside.every((other) => other?.headed);
    if (headed === "part" && isAlone && !isOneWord) return "name";
    if (headed) return headed;
    if (!isText) return isNumber && isVaried ? "number" : "other";
    // "Name" is the surname beside "Vorname", and two words side by side are a name in any language.
    const hasOtherHalf = beside.some((other) =>
      other?.headed ? other.headed === "part" && parts === 1 : isOneWord && other?.isOneWord,
    );
    if (hasOtherHalf) return "part";
    return isVaried || !isOneWord ? "name" : "other";
  });
}
