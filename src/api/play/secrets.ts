import { parseSecret } from "../../game/rules/codes.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import type { Variant } from "../../game/rules/variants.ts";

/** The secrets that a start has chosen for itself. */
export function parseSecrets(
  variant: Variant,
  secrets: readonly string[],
  games: number,
): string[] {
  if (secrets.length !== games) {
    throw new Refusal(
      "invalid_request",
      `secrets has length ${secrets.length}, but games is ${games}; send one secret a game`,
    );
  }
  return secrets.map((secret, index) =>
    parseSecret(variant, secret, games === 1 ? "secret" : `secrets[${index}]`),
  );
}
