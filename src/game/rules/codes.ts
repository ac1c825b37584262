import { type Random, randomString } from "./random.ts";
import { Refusal } from "./refusal.ts";
import type { CodeRules, Variant } from "./variants.ts";
import { describeCharacter, plural } from "./words.ts";

export type CodeFault =
  { kind: "symbol"; symbol: string } | { kind: "length"; length: number } | { kind: "repeat" };

export function normalizeCode(text: string): string {
  // ASCII only: toUpperCase() alone would turn some other letters into valid ones.
  return text.trim().replace(/[a-z]/g, (letter) => letter.toUpperCase());
}

export function findFault(
  variant: Variant,
  code: string,
  symbols = variant.guessSymbols,
): CodeFault | undefined {
  for (const symbol of code) {
    if (!symbols.includes(symbol)) return { kind: "symbol", symbol };
  }
  if (code.length !== variant.length) return { kind: "length", length: code.length };
  if (!variant.repeats && hasRepeats(code)) return { kind: "repeat" };
  return undefined;
}

export function describeFault(variant: Variant, fault: CodeFault): string {
  switch (fault.kind) {
    case "symbol":
      return `${describeCharacter(fault.symbol)} is not a valid ${variant.symbolNoun}`;
    case "length":
      return `it has ${plural(fault.length, variant.symbolNoun)}, not ${variant.length}`;
    case "repeat":
      return `${variant.symbolNoun}s cannot be repeated`;
  }
}

/** `where` places the guess in a turn of many. */
export function parseGuess(variant: Variant, text: string, where = ""): string {
  const guess = normalizeCode(text);
  const fault = findFault(variant, guess);
  if (!fault) return guess;
  throw new Refusal(
    "invalid_guess",
    `${where}${describeFault(variant, fault)}; a guess is ${variant.form}, such as ${variant.example}`,
  );
}

export function parseSecret(variant: Variant, text: string, label = "secret"): string {
  const secret = normalizeCode(text);
  const fault = findFault(variant, secret, variant.secretSymbols);
  if (!fault) return secret;
  throw new Refusal(
    "invalid_request",
    `${label}: ${describeFault(variant, fault)}; a ${variant.name} secret is ${variant.length} of ${variant.secretSymbols}`,
  );
}

export function drawSecret(variant: Variant, random: Random): string {
  for (;;) {
    const secret = randomString(random, variant.secretSymbols, variant.length);
    if (variant.repeats || !hasRepeats(secret)) return secret;
  }
}

/** Every code that `symbols` can spell in this variant, in the order of the symbols. */
export function allCodes(variant: CodeRules, symbols = variant.secretSymbols): string[] {
  let codes = [""];
  for (let place = 0; place < variant.length; place++) {
    const longer: string[] = [];
    for (const start of codes) {
      for (const symbol of symbols) {
        if (variant.repeats || !start.includes(symbol)) longer.push(start + symbol);
      }
    }
    codes = longer;
  }
  return codes;
}

export function hasRepeats(code: string): boolean {
  return new Set(code).size < code.length;
}
