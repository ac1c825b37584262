import { expect, test } from "vitest";
import { TrialBudget } from "../../src/runner/programs/trial-budget.ts";
import { scratchFile } from "../support/command.ts";
import { learnAndPlay, learnCommand } from "../support/programs.ts";

const COLORS = "red green blue yellow orange purple pink white black brown".split(" ");

/** Guesses a code from the middle of those that fit. It knows only its own rules. */
const solver = scratchFile(
  "solver.py",
  `import itertools, sys
length, symbols, habits = int(sys.argv[1]), sys.argv[2].split(","), sys.argv[3:]
codes = list(itertools.product(symbols, repeat=length))
if "distinct" in habits: codes = [code for code in codes if len(set(code)) == length]
def score(a, b):
    right = sum(x == y for x, y in zip(a, b))
    return right, sum(min(a.count(d), b.count(d)) for d in set(a)) - right
while True:
    guess = codes[len(codes) // 3]
    print("Guess:", (" " if "spaced" in habits else "").join(guess))
    said = tuple(map(int, input("Marks: ").split()))[:: -1 if "swapped" in habits else 1]
    if said[0] == length: break
    codes = [code for code in codes if score(code, guess) == said]`,
);
const program = (length, symbols, habits = "") =>
  `exec python3 ${solver} ${length} ${[...symbols]} ${habits}`;

test.each([
  ["5x4", program(5, "0123", "swapped"), ["41144", "23232"]],
  ["3x8", program(3, COLORS.slice(0, 8), "spaced"), ["881", "257"]],
  ["3x10-distinct", program(3, COLORS, "spaced distinct swapped"), ["019", "752"]],
  ["2x10", program(2, "0123456789"), ["09", "77"]],
  ["2x3", program(2, "abc", "spaced swapped"), ["31", "22"]],
  ["7x2", program(7, "01", "spaced"), ["1212122"]],
])("a dialect is learned in %s", async (variant, command, secrets) => {
  const { games, otherRules } = await learnAndPlay(command, secrets, { variant });
  expect([games.map(({ fault }) => fault), otherRules]).toEqual([
    secrets.map(() => undefined),
    undefined,
  ]);
});

test.each([
  ["classic", "4x6-distinct", program(4, "123456", "distinct")],
  ["classic", "4x8", program(4, COLORS.slice(0, 8), "spaced swapped")],
  ["classic", "4x10-distinct", program(4, "0123456789", "distinct")],
  ["classic", "3x10", program(3, "0123456789")],
  ["classic", "5x6", program(5, "123456", "spaced")],
  ["digits", "classic", program(4, "012345")],
  ["4x7", "classic", program(4, "123456")],
  ["4x6-distinct", "classic", program(4, "123456")],
])("under %s, a program for %s is told so", async (variant, name, command) => {
  const { otherRules, reason, notes } = await learnCommand(command, {
    variant,
    budget: new TrialBudget(0),
    timeoutSeconds: 6,
  });
  expect(otherRules?.name).toBe(name);
  expect(reason ?? notes.at(-1)).toContain(`--variant ${name} `);
});

test("so is a program that calls the routes", async () => {
  const { otherRules } = await learnCommand("exec node test/support/routes-bot.mjs once", {
    variant: "digits",
  });
  expect(otherRules?.name).toBe("classic");
});
