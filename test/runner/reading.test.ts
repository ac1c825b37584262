import fc from "fast-check";
import { expect, test } from "vitest";
import { feedbackFor } from "../../src/game/rules/feedback.ts";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { writeFeedback } from "../../src/runner/console/feedback-form.ts";
import { GuessReader } from "../../src/runner/console/guess-reader.ts";
import { plainDialect } from "../../src/runner/programs/learn.ts";
import { answersCalledFor } from "../../src/runner/programs/questions.ts";

const { digits, classic, colors } = NAMED_GAMES;

function readerAfter(output, variant = digits, dialect = {}) {
  const reader = new GuessReader(variant, { ...plainDialect(variant), ...dialect });
  reader.guesses.push(reader.find(output));
  return reader;
}

test.each([
  ["123456\n", "123456"],
  ["My guess is 012345. How many are right? ", "012345"],
  ["Guess 1: 123456 (151200 left)\n", "123456"],
  ["Guess 1 (151200 left): 123456\n", "123456"],
  ["151200 codes left, trying 123456\n", "123456"],
  ["I guess 123456\nRemaining: 151200\n", "123456"],
  ["My guess is [1, 2, 3, 4, 5, 6]\n", "123456"],
  ["Guess 2: 1 2 3 4 5 6\n", "123456"],
  ["Guess 2 1 2 3 4 5 6\n", "123456"],
  ["Guess: 1, 2, 3, 4, 5 and 6\n", "123456"],
  ["Took 0.654321 s; 1000000 codes\n", undefined],
  ["Your feedback for my guess 111111: ", undefined],
  ["Guess 111111 got 2 1, so now 222222\n", "222222"],
  ["My guess is 111111\n", "111111"],
  ["My guess is 2345\n", "002345"],
  ["2345 codes left\n", undefined],
])("after guessing 111111, the output %j holds the guess %s", (output, code) => {
  expect(readerAfter("My guess is 111111\n").find(output)?.code).toBe(code);
});

test("no count, however it is worded or placed, is taken for a guess whose place is known", () => {
  const code = fc.stringMatching(/^[2-9][0-9]{5}$/);
  const label = fc.constantFrom("", "Try: ", "Guesses that fit: ", "n=", "best guess score ");
  fc.assert(
    fc.property(code, code, label, fc.boolean(), (guess, count, words, isFirst) => {
      const lines = [`Next up: ${guess}\n`, `${words}${count}\n`];
      const reader = readerAfter("Hello\nNext up: 111111\n");
      expect(reader.find((isFirst ? lines.reverse() : lines).join("")).code).toBe(guess);
    }),
    { seed: 1 },
  );
});

test("colour words keep their initials where the variant has colours", () => {
  const symbols = Array(8).fill("<color>");
  const reader = readerAfter("Guess: violet, red, green, orange\n", colors, { symbols });
  expect(reader.guesses[0].code).toBe("VRGO");
});

test.each([
  ["{wrong},{right}", "1243", ["2,2"]],
  ["{total}\n{right}", "1356", ["2", "1"]],
  ["{right:B}{wrong:W}{absent:.}", "1356", ["BW.."]],
  ["{right:black }{wrong:white }", "1356", ["black white"]],
  ["{right:B}{wrong:W}{none:0}", "5566", ["0"]],
  ["{won:yes/no}\n{right} {wrong}", "1356", ["no", "1 1"]],
  ["{won:yes/no}\n{right} {wrong}", "1234", ["yes"]],
  ["{guess} {right}{wrong}", "1356", ["1356 11"]],
])("with the secret 1234, the form %j answers %s with %j", (form, guess, lines) => {
  expect(writeFeedback(form, classic, feedbackFor(classic, "1234", guess), guess)).toEqual(lines);
});

test("a variant's own pegs can be renamed", () => {
  const feedback = feedbackFor(colors, "RBGO", "VOGY");
  expect(writeFeedback("{pegs:210}", colors, feedback, "VOGY")).toEqual(["0120"]);
});

test.each([
  ["Press ENTER to begin", ""],
  ["Number of colours:\n> ", "6"],
  ["How many digits are in your number? ", "4"],
  ["Maximum number of guesses? ", "10"],
  ["Allow duplicates? (y/n) ", "y"],
  ["Type 'go' when you are set: ", "go"],
  ["[a] You break the code\n[b] The computer guesses\n", "b"],
])("in classic, %j is answered first with %j", (question, answer) => {
  expect(answersCalledFor(classic, question)[0]).toBe(answer);
});
