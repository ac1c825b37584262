import { expect, test } from "vitest";
import { consoleBot, expectPlainPlay, learnCommand } from "../support/programs.ts";

test.each([
  "bare",
  "example then pause",
  "interview",
  "menu",
  "asks for the colors",
  "foreign questions",
  "turn and list",
  "board redrawn",
  "candidates after",
  "unlabelled rival",
  "echo",
  "moody",
  "slow banner",
  "probes, then names it",
  "lists the last few",
  "one a line",
  "initials",
  "color enum",
  "numbered colors",
  "shades",
  "emoji",
  "color list",
  "joined",
  "skips a question",
  "asks what was played",
  "total first",
  "shown by example",
  "asks again",
  "yes or no first",
  "asks when nearly sure",
  "pauses each turn",
  "asks what was played, then if it won",
  "three counts",
  "digit pegs",
  "legend in brackets",
  "peg letters",
  "a word for no pegs",
  "padded pegs",
  "all in Spanish",
])("the habit %j changes no guess", expectPlainPlay);

test.each([
  ["deaf", "no dialect"],
  ["unheard of", "no dialect"],
  ["eight colors", "--variant 4x8"],
  ["trips on its opening", "no dialect"],
  ["stops when sure", "when one code is left"],
  ["a secret word for no pegs", "no dialect"],
  ["unknown color", "printed no code"],
  ["stderr", "standard error"],
])("the habit %j gets a refusal, not a score", async (habit, reason) => {
  const learned = await learnCommand(consoleBot(habit));
  expect(learned).toMatchObject({ reason: expect.stringContaining(reason) });
  expect(learned.exchange).not.toEqual([]);
});

test("a program that runs out of codes and asks for feedback anyway is played", async () => {
  expect((await learnCommand(consoleBot("guesses null"))).notes.at(-1)).toContain("a bug");
});

test("a refusal suggests more time if any trial game ran out of it", async () => {
  const { reason } = await learnCommand(consoleBot("slow when understood"), { timeoutSeconds: 2 });
  expect(reason).toContain("--timeout");
});
