import type { VariantName } from "../../game/rules/variants.ts";
import { IS_WINDOWS } from "./spawn.ts";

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

/** Where it can, in a way that sh, cmd and PowerShell all read alike: cmd has no single quotes. */
export function quoteForShell(word: string): string {
  if (/^[\w./-]+$/.test(word)) return word;
  if (IS_WINDOWS || !/["$`\\!]/.test(word)) return `"${word.replaceAll('"', '""')}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}
