// A beginner's console bot for the classic game: node console-bot.mjs STYLE [COUNTER_FILE]
import { appendFileSync, statSync } from "node:fs";
import { createInterface } from "node:readline";

const [style, counterFile] = process.argv.slice(2);
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function ask(prompt) {
  process.stdout.write(prompt);
  return (await lines.next()).value;
}

async function askFeedback(guess) {
  if (style === "lines") return `${await ask(`Right in ${guess}? `)} ${await ask("Misplaced? ")}`;
  const answer = await ask("Feedback: ");
  return style === "joined" ? [...answer].join(" ") : answer;
}

function score(secret, guess) {
  const right = [...guess].filter((digit, place) => secret[place] === digit).length;
  const left = [...guess].reduce((rest, digit) => rest.replace(digit, ""), secret);
  return `${right} ${4 - left.length - right}`;
}

let possible = Array.from({ length: 6667 }, (_, n) => String(n)).filter((c) =>
  /^[1-6]{4}$/.test(c),
);

// With a counter file, the processes after the trial fail in three different ways.
if (counterFile) appendFileSync(counterFile, ".");
const launch = counterFile ? statSync(counterFile).size : 0;
if (launch === 2) throw new Error("a bug in the bot");
if (launch === 3) await ask("");
if (launch === 4) {
  console.log("I give up");
  process.exit();
}

console.log("Think of a code between 1111 and 6666, and I will guess it.");
for (;;) {
  const [guess] = possible;
  console.log(`My guess is ${guess}`);
  const feedback = await askFeedback(guess);
  if (!/^\d \d$/.test(feedback)) process.exit(2);
  if (feedback === "4 0") process.exit();
  possible = possible.filter((code) => score(code, guess) === feedback);
}
