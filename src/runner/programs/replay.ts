import type { VariantName } from "../../game/rules/variants.ts";
import { IS_WINDOWS } from "./spawn.ts";

/** The arguments of `mastermind` that play one game again, and show it. `bot` is a command or a file. */
export function replayArguments(
  bot: string | { readonly file: string },
  variant: VariantName,
  secret: string,
  flags: readonly string[] = [],
): string {
  const named = typeof bot === "string" ? ["--exec", bot] : [bot.file];
  const words = ["--variant", variant, "--secret", secret, ...flags, ...named];
  return `bot --offline ${words.map(quoteForShell).join(" ")}`;
}

/** Where it can, in a way that sh, cmd and PowerShell all read alike: cmd has no single quotes. */
export function quoteForShell(word: string): string {
  if (/^[\w./-]+$/.test(word)) return word;
  if (IS_WINDOWS || !/["$`\\!]/.test(word)) return `"${word.replaceAll('"', '""')}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}
