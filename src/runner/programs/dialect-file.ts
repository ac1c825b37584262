// A dialect as text: the lines that are printed after the trials, and that a file may override.
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { Variant } from "../../game/rules/variants.ts";
import { decodeText } from "../../grading/roster/decode.ts";
import { describeError, Failure } from "../../terminal/failure.ts";
import { FIELD, NAMED_FORMS } from "../console/feedback-form.ts";
import { CODE, shapeOf } from "../console/places.ts";
import { ownSymbols } from "../console/symbols.ts";
import type { Dialect } from "./program.ts";

const EXTENSION = ".dialect";
const SETTINGS = "protocol, answer, guess, ignore, symbols, feedback or reply";
const MOST_PLACES_SHOWN = 4;

export function formatDialect(dialect: Dialect, variant: Variant): string[] {
  const { protocol, answers, guess, ignore, symbols, feedback, reply } = dialect;
  const lines = (name: string, values: readonly string[]): string[] =>
    values.map((value) => `${name}: ${value.replaceAll("\n", "\\n")}`.trimEnd());
  if (protocol === "routes") return [`protocol: ${protocol}`, `reply: ${reply}`];
  const name = Object.entries(NAMED_FORMS).find(([, form]) => form === feedback)?.[0];
  const areOwn = symbols.join() === ownSymbols(variant).join();
  return [
    ...lines("answer", answers),
    ...lines("guess", guess.slice(0, MOST_PLACES_SHOWN)),
    ...lines("ignore", ignore.slice(0, MOST_PLACES_SHOWN)),
    ...lines("symbols", areOwn ? [] : [symbols.join(" ")]),
    ...lines("feedback", [name ?? feedback]),
  ];
}

/** Adds one setting, from a file's line or a flag, to those before it. */
export function withSetting(
  dialect: Partial<Dialect>,
  name: string,
  text: string,
): Partial<Dialect> {
  const value = text.replaceAll("\\n", "\n");
  const word = value.toLowerCase();
  switch (name) {
    case "answer":
      return { ...dialect, answers: [...(dialect.answers ?? []), value] };
    case "guess":
    case "ignore":
      if (value.split(CODE).length !== 2) throw new Failure(`${name} needs one ${CODE} in it`);
      return { ...dialect, [name]: [...(dialect[name] ?? []), shapeOf(value)] };
    case "symbols":
      return { ...dialect, symbols: /[\s,]/.test(word) ? word.trim().split(/[\s,]+/) : [...word] };
    case "feedback":
      return { ...dialect, feedback: parseForm(value) };
    case "protocol":
      if (word === "console" || word === "routes") return { ...dialect, protocol: word };
      throw new Failure("protocol is console or routes");
    case "reply":
      if (word === "four" || word === "three") return { ...dialect, reply: word };
      throw new Failure("reply is four or three");
    default:
      throw new Failure(`a line starts with ${SETTINGS}, and then a colon`);
  }
}

function parseForm(text: string): string {
  const named = Object.entries(NAMED_FORMS).find(([name]) => name === text.toLowerCase())?.[1];
  const rest = text.replace(FIELD, "");
  if (named || (rest !== text && !/\{\w/.test(rest))) return named ?? text;
  throw new Failure('feedback is spaced, lines, joined, or a form such as "{right},{wrong}"');
}

export function parseDialect(text: string, fileName: string): Partial<Dialect> {
  return text.split(/\r\n|\r|\n/).reduce((dialect, line, index) => {
    if (/^\s*(#|$)/.test(line)) return dialect;
    const [name = "", ...value] = line.split(":");
    try {
      return withSetting(dialect, name.trim().toLowerCase(), value.join(":").trim());
    } catch (error) {
      throw new Failure(`${fileName}, line ${index + 1}: ${describeError(error)}`);
    }
  }, {});
}

export function readDialectFile(path: string): Partial<Dialect> {
  return parseDialect(decodeText(readFileSync(path)), path);
}

/**
 * `solver.dialect` for the file `solver.py`; for a folder, any such file in it. Never a link: this
 * is read outside the sandbox, and its lines are typed to the program.
 */
export function readDialectBeside(path: string): Partial<Dialect> | undefined {
  const files = lstatSync(path).isDirectory()
    ? readdirSync(path).map((name) => join(path, name))
    : [path.slice(0, path.length - extname(path).length) + EXTENSION, path + EXTENSION];
  const file = files.find(
    (name) => name.endsWith(EXTENSION) && lstatSync(name, { throwIfNoEntry: false })?.isFile(),
  );
  return file === undefined ? undefined : readDialectFile(file);
}
