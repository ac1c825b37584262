import { newMatch } from "../../src/game/rules/new-match.ts";
import { rulesOf } from "../../src/game/rules/variants.ts";

export function matchOf(secrets, variant = "digits") {
  const terms = {
    id: "AAAAAAAA",
    player: "Bot",
    variant: rulesOf(variant),
    event: null,
    practice: false,
  };
  return newMatch({ ...terms, startedAt: 1000, expiresAt: 61_000 }, secrets);
}
