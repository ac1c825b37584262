import type { Variant } from "../../game/rules/variants.ts";

const TRIAL_NAME = "Bot";
const MENU_ITEM = /(?:^|[\s,])[([]?(\d|[a-z])(?:[).\]:]| [-=]| for| to| if) +(\p{L}[^\n\d]*)/gimu;
const COMPUTER_GUESSES =
  /(computer|cpu|\bai\b|\bI\b|bot|program).*(guess|break|solve|crack)|solver|maker|you (think|pick|choose|make|set|create)/i;
const RECENT_LINES = 12;

export const YES_OR_NO = /\by(es)?\b\W{1,4}(or\W+)?no?\b/i;

/** Answers that the wording of an opening question calls for, the likeliest first. */
export function answersCalledFor(variant: Variant, output: string): string[] {
  const lines = output.trim().split("\n").slice(-RECENT_LINES);
  // A bare prompt such as "> " leaves the question on the line above.
  const question = lines.findLast((line) => /\p{L}/u.test(line)) ?? "";
  const length = String(variant.length);
  const colors = String(variant.secretSymbols.length);
  const yes = /\byes\b/i.test(question) ? ["yes", "y"] : ["y", "Y", "yes"];
  const no = /\byes\b/i.test(question) ? ["no", "n"] : ["n", "N", "no"];
  const lists = [" ", ",", ""].map((gap) => [...variant.secretSymbols].join(gap));
  const rules: [RegExp, string[]][] = [
    [/\b(press|hit|push|tap)\W+(the )?(enter|return|any ?key)|\benter (to|when)\b/i, [""]],
    [/repeat|duplicat/i, variant.repeats ? yes : no],
    [/instructions|rules|help|verbose|debug/i, /\?|y\/n/i.test(question) ? no : []],
    [/\by(es)?\b\W{1,4}(or\W+)?no?\b|ready|shall we|start\?|again/i, [...yes, ...no]],
    [/\bname\b|who are you/i, [TRIAL_NAME]],
    [/(many|number of|max\w*)\b.*\b(guesses|tries|attempts|turns)/i, [String(variant.guessCap)]],
    [/(many|number of)\b.*\b(games|rounds|times)/i, ["1"]],
    [/(which|what|list( of| the)?|available|enter the) (colou?rs|symbols)|separated/i, lists],
    [/length|how long|size/i, [length]],
    [/(high|larg|bigg)est|max\w* (digit|value)/i, [variant.secretSymbols.slice(-1), colors]],
    [/colou?rs|symbols|\bbase\b|(different|possible) (digits|values|numbers)/i, [colors]],
    [/pegs?\b|digits|positions|slots|holes|places|pins|spaces/i, [length]],
  ];
  const called = rules.flatMap(([wording, answers]) => (wording.test(question) ? answers : []));
  const both = called.includes(length) && called.includes(colors);
  const pairs = both ? [`${length} ${colors}`, `${colors} ${length}`] : [];
  const quoted = /(?:type|enter|press|say) ["'`](\w+)["'`]/i.exec(question)?.slice(1) ?? [];
  return [...new Set([...quoted, ...called, ...pairs, ...menuChoices(lines.join("\n"))])];
}

/** Those answers, and then the ones that get past most other questions. */
export function likelyAnswers(variant: Variant, output: string): string[] {
  const sizes = [variant.length, variant.secretSymbols.length].map(String);
  return [...new Set([...answersCalledFor(variant, output), "", ...sizes, "y", "1", "2"])];
}

/** The words that a yes-or-no question wants, as a form of feedback writes them. */
export function wordsForYesAndNo(said: string): string {
  return /\byes\b/i.test(said) ? "yes/no" : "y/n";
}

/** It stops in mid-line, though not on "Thinking...", or it ends as a question does. */
export function looksLikePrompt(output: string): boolean {
  return /([^\n.]|[?:>]\s+)$/.test(output);
}

function menuChoices(text: string): string[] {
  const items = [...text.matchAll(MENU_ITEM)].map(([, key = "", label = ""]) => ({ key, label }));
  if (items.length < 2) return [];
  const wanted = items.filter(({ label }) => COMPUTER_GUESSES.test(label));
  return [...wanted, ...items].map(({ key }) => key);
}
