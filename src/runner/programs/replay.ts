import type { VariantName } from "../../game/rules/variants.ts";

/** The arguments of `mastermind` that play one game again, and show its exchange. */
export function replayArguments(
  command: string,
  variant: VariantName,
  secret: string,
  flags: readonly string[] = [],
): string {
  const words = ["--variant", variant, "--secret", secret, ...flags, "--exec", command];
  return `bot --offline ${words.map(quoteForShell).join(" ")}`;
}

export function quoteForShell(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
