import { expect, test } from "vitest";
import { rulesOf } from "../../src/game/rules/variants.ts";
import { rulesThatFit } from "../../src/runner/programs/other-rules.ts";

/** "1234 3456" is a game won by those guesses, and "1122: 1234" one lost on the secret 1122. */
function game(text) {
  const [guesses, secret] = text.split(": ").reverse();
  const moves = guesses.split(" ").map((guess) => ({ guess }));
  return { secret: secret ?? moves.at(-1).guess, moves, fault: secret && {} };
}

test.each([
  ["4x6-distinct", "classic", ["1234 3456", "1234", "1122: 1234", "6556: 1234"]],
  ["4x5", "classic", ["1122 3455", "1122", "6123: 1122", "6666: 1122"]],
  ["nonzero", "digits", ["112233 456789", "112233", "012345: 112233", "100000: 112233"]],
  [undefined, "classic", ["1234 3456", "1234", "1122: 1234"]],
  [undefined, "classic", ["1234 3456", "1234", "1122: 1234", "6543: 1234"]],
  [undefined, "classic", ["1122 3456", "1122 1234", "1111: 1122", "6556: 1122"]],
  [undefined, "classic", ["1122 4566", "1122", "3333: 1122", "1234: 1122"]],
])("the rules %s fit these games of %s: %j", (name, variant, games) => {
  expect(rulesThatFit(rulesOf(variant), games.map(game))?.name).toBe(name);
});
