import { expect, test } from "vitest";
import { rulesOf } from "../../../src/game/rules/variants.ts";
import { playSecrets } from "../../../src/referee/function/games.ts";
import { starterFor } from "../../../src/web/workshop/starters.ts";
import { sampleSecrets, scoreOf, tryBot } from "../../../src/web/workshop/trial.ts";
import { hintsFor } from "../../../src/web/workshop/views/hints.tsx";
import { javascript, python } from "../../referee/bots.ts";
import { FOLLOWING } from "./following.ts";

const bots = { javascript, python };

test.each([
  ["javascript", "classic"],
  ["javascript", "colors"],
  ["javascript", "digits"],
  ["python", "4x6-distinct"],
])("in %s, each hint for %s improves the score", async (language, game) => {
  const variant = rulesOf(game);
  const score = async (source) => {
    const { tally, exact, games } = await tryBot(bots[language](source, game), () => {});
    expect(tally.wins).toBe(games.length);
    expect(exact !== undefined).toBe(game !== "digits");
    return scoreOf(tally, exact !== undefined).value;
  };
  let source = starterFor(variant, language);
  let last = await score(source);
  for (const { title, nudge } of hintsFor(variant, language)) {
    source = FOLLOWING[title](source, language, String(nudge));
    const next = await score(source);
    expect(next, title).toBeLessThan(last);
    last = next;
  }
});

test.each(["classic", "colors", "nonzero", "2x2", "3x3-distinct", "5x8", "10x3", "6x9-distinct"])(
  "the two starters for %s win, by the same guesses",
  async (game) => {
    const variant = rulesOf(game);
    const [first, second] = await Promise.all(
      ["python", "javascript"].map((language) =>
        playSecrets(bots[language](starterFor(variant, language), game), sampleSecrets(variant, 2)),
      ),
    );
    expect(first.map(({ fault }) => fault)).toEqual([undefined, undefined]);
    expect(second).toEqual(first);
  },
);
