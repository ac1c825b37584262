import type { VariantName } from "../rules/variants.ts";
import { COMMAND } from "../terminal/command-name.ts";

/** The command that plays one game again, and shows its exchange. */
export function replayCommand(
  command: string,
  variant: VariantName,
  secret: string,
  flags: readonly string[] = [],
): string {
  const words = ["--variant", variant, "--secret", secret, ...flags, "--exec", command];
  return `${COMMAND} bot --offline ${words.map(quoteForShell).join(" ")}`;
}

export function quoteForShell(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
