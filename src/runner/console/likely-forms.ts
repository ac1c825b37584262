import type { Variant } from "../../game/rules/variants.ts";
import { lastLine } from "../programs/exchange.ts";
import { wordsForYesAndNo, YES_OR_NO } from "../programs/questions.ts";

/** A choice for trial games to test. The lower its cost, the sooner it is tried. */
export type Option = readonly [choice: string, cost: number];

const ASKS_FOR_GUESS =
  /\b(your|enter( the| a)?|which|what( \w+ the)?) (guess|move|code)\b|(guess|code) (did )?you/i;
const EXAMPLE =
  /(?:e\.?g\.?|example|like|such as|format|as|enter|type|["'`])[:,\s"'`]*([([]?[a-z]?)\d([a-z]?[ ,;:/|.+-]{0,2}[a-z]?)\d([a-z]?[)\]]?)(?![\w.]\w)/gi;
const LEGEND = /["'`([<](\S)["'`)\]>]|(?<![^\s([])([^\s\d]) ?(?:=|:|->?| for\b| if\b| means\b)/g;
const PEG_EXAMPLE =
  /(?:e\.?g\.?|example|like|such as)[:,\s"'`]+([^\s\d"'`)]{2,6})(?![^\s"'`).,])/gi;

/** The forms of feedback that a program may read, going by all that it has said. */
export function likelyForms(variant: Variant, said: string, firstTurn: string): Option[] {
  const counts = [...countForms(said), ...pegForms(said)];
  const forms =
    variant.feedback === "pegs" ? [...placedPegForms(said), ...costlier(counts, 3)] : counts;
  const asksForGuess = ASKS_FOR_GUESS.test(lastLine(firstTurn));
  const afterGuess = ["{guess}\n", "{guess:}\n", "{guess} ", "{guess:} "].flatMap((lead, index) =>
    forms.map(([form, cost]): Option => [lead + form, cost + index / 2 + (asksForGuess ? 1 : 10)]),
  );
  const asksIfWon = YES_OR_NO.test(lastLine(firstTurn));
  const afterAsking = (words: string, cost: number): Option[] =>
    costlier(forms, cost).map(([form, sum]) => [`{won:${words}}\n${form}`, sum]);
  return [
    ...costlier(forms, asksIfWon ? 3 : 0),
    ...afterGuess,
    ...afterAsking(wordsForYesAndNo(said), asksIfWon ? 0 : 8),
    ...(asksIfWon ? [...afterAsking("Y/N", 4), ...afterAsking("y/n", 4)] : []),
  ];
}

function countForms(said: string): Option[] {
  const shown = [...said.matchAll(EXAMPLE)].flatMap(([, open = "", between, close = ""]) => {
    const layout = `${open}1${between}2${close}`;
    // Brackets may be part of the example, or only around it.
    const bare: Option = [layout.replace(/[()[\]]/g, ""), 0.5];
    return /^[([].*[)\]]$/.test(layout) ? [bare, [layout, 0.7] as const] : [bare];
  });
  const layouts: Option[] = [
    ["1 2", 0],
    ["1\n2", 1],
    ["12", 2],
    ["1,2", 2.5],
    ["1, 2", 6],
    ["1/2", 10],
    ["1-2", 10],
    ["1A2B", 10],
    ["1B2W", 10],
    ["(1, 2)", 11],
    ...shown,
  ];
  const orders: [first: string, second: string, cost: number][] = [
    ["right", "wrong", 0],
    ["wrong", "right", 1.2],
    ["right", "total", 5],
    ["total", "right", 5],
  ];
  const pairs = layouts.flatMap(([layout, layoutCost]) =>
    orders.map(([first, second, cost]): Option => {
      const form = layout.replace(/[12]/g, (digit) => `{${digit === "1" ? first : second}}`);
      return [form, layoutCost + cost];
    }),
  );
  return [...pairs, ["{right}\n{wrong}\n{absent}", 6], ["{right} {wrong} {absent}", 8]];
}

/** One mark for each right symbol and another for each misplaced one, such as BBW. */
function pegForms(said: string): Option[] {
  const usual: Option[] = [
    ["BW", 4],
    ["bw", 6],
    ["RW", 7],
    ["XO", 7],
    ["+-", 8],
    ["210", 8],
  ];
  const sets = [...usual, ...marksShown(said)];
  const words: Option[] = [["{right:black }{wrong:white }", 11]];
  return sets
    .flatMap(([[right, wrong, absent], cost]): Option[] => {
      const marks = `{right:${right}}{wrong:${wrong}}`;
      const spaced = marks.replaceAll("}", " }");
      if (absent) {
        return [
          [`${marks}{absent:${absent}}`, cost],
          [`${spaced}{absent:${absent} }`, cost + 4],
          [`${marks}{none:${absent}}`, cost + 4],
        ];
      }
      return [
        [marks, cost],
        [`${marks}{absent:${wrong === "-" ? "." : "-"}}`, cost + 3],
        [spaced, cost + 5],
      ];
    })
    .concat(words);
}

/** One mark for each position, in a variant whose feedback tells that. */
function placedPegForms(said: string): Option[] {
  const shown = marksShown(said).filter(([marks]) => marks.length === 3);
  const sets: Option[] = [["rw_", 4], ["RW-", 4], ["BW_", 4], ["210", 5], ["GY_", 5], ...shown];
  return [["{pegs}", 0], ...sets.map(([marks, cost]): Option => [`{pegs:${marks}}`, cost])];
}

/** The marks that a legend or an example names, as right, misplaced and perhaps absent. */
function marksShown(said: string): Option[] {
  const legend = [...new Set([...said.matchAll(LEGEND)].map(([, quoted, bare]) => quoted ?? bare))];
  const examples = [...said.matchAll(PEG_EXAMPLE)].map(([, marks]) => [...new Set(marks)]);
  // A legend of pegs may follow or precede one of colours.
  const lists = [legend.slice(0, 3), legend.slice(-3), legend.slice(-2), ...examples];
  return lists.flatMap(([first, second, third = "", fourth]): Option[] => {
    if (!first || !second || fourth || /[{}]/.test(first + second + third)) return [];
    return [
      [first + second + third, 0.8],
      [first + second, 2],
      [second + first + third, 3],
      [third + second + first, 5],
    ];
  });
}

function costlier(options: readonly Option[], more: number): Option[] {
  return options.map(([choice, cost]) => [choice, cost + more]);
}
