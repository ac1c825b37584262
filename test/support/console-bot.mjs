// One solver for the classic game, with many ways of talking: node console-bot.mjs HABIT
import { spawn } from "node:child_process";
import { readSync, writeSync } from "node:fs";
import { codesUpTo, score } from "./classic.mjs";

const write = (text) => void writeSync(1, text);
const say = (text) => write(`${text}\n`);
const nap = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

function ask(prompt = "") {
  write(prompt);
  let line = "";
  for (const byte = Buffer.alloc(1); readSync(0, byte) === 1; line += byte) {
    if (byte[0] === 10) return line;
  }
  process.exit();
}

/** Reads numbers as strictly as a beginner's program does. */
function numbers(text, pattern = /^(\d) (\d)$/) {
  return pattern.exec(text).slice(1).map(Number);
}
const number = (prompt) => numbers(ask(prompt), /^(\d+)$/)[0];
const pegs = (text, ...marks) => marks.map((mark) => text.split(mark).length - 1);
const pegsOr = (word, prompt) =>
  pegs(new RegExp(`^([BW]+|${word})$`).exec(ask(prompt))[0], "B", "W");
const insist = (prompt, ...wanted) => wanted.includes(ask(prompt)) || process.exit(3);
const spell = (code, symbols) => [...code].map((digit) => symbols[digit - 1]);
const COLORS = ["Red", "Green", "Blue", "Yellow", "Orange", "Purple"];

let pool = codesUpTo(6);
const past = [];

const HABITS = {
  plain: {},
  bare: { show: say, hear: () => numbers(ask()) },

  // Opening questions
  "example then enter": {
    open: () => ask("Pick a code such as 2345.\nHit return once you have one. "),
  },
  "example then pause": { open: () => ask("Your secret could be: 2345\n> ") },
  interview: {
    open() {
      ask("Hello! Who are you? ");
      insist("How many different colours? ", "6");
      insist("Length of the code: ", "4");
      insist("May colours repeat? [y/n] ", "y");
      insist("Do you want the rules? (yes/no) ", "no");
    },
  },
  menu: { open: () => insist("1) You guess my code\n2) I guess yours\n3) Quit\nChoice: ", "2") },
  "asks for the colors": {
    open: () => insist("Which symbols do we use, separated by commas? ", "1,2,3,4,5,6"),
  },
  "foreign questions": {
    open: () => insist("Stellen? ", "4") && insist("Farben? ", "6"),
    show: (code) => say(`Mein Tipp: ${code}`),
    hear: () => [number("Schwarz? "), number("Weiss? ")],
  },

  // Where the guess stands
  "turn and list": { show: (code, turn) => say(`${turn}, ${[...code].join(", ")}`) },
  "board redrawn": {
    show(code) {
      write("\x1b[2J\x1b[H");
      for (const [old, marks] of past) say(`| ${[...old].join(" | ")} | ${marks.join("/")} |`);
      say(`| ${[...code].join(" | ")} |`);
    },
  },
  "candidates after": { show: (code) => say(`-> ${code}\n(also ${pool.slice(-3).join(" ")})`) },
  "unlabelled rival": { show: (code) => say(`${code}\n${pool.at(-1)}`) },
  echo: {
    show: (code) =>
      say(past.length ? `Guess ${past.at(-1)[0]} was wrong, so ${code}` : `Guess ${code}`),
    hear: (code) => [number(`Exact in ${code}? `), number(`Near in ${code}? `)],
  },
  moody: {
    show: (code) =>
      say([`Maybe ${code}?`, `${code}, I bet`, `Hmm... ${code}!`][Math.floor(Math.random() * 3)]),
  },
  "slow banner": {
    show(code, turn) {
      if (turn === 1) say("A guess looks like this: 2345") || nap(100);
      write(`Guess: ${code.slice(0, 2)}`);
      nap(5);
      say(code.slice(2));
    },
  },
  "names it and exits": {
    show(code) {
      if (pool.length > 1) return say(`Guess: ${code}`);
      say(`Only ${code} is left. Bye`);
      process.exit();
    },
  },
  "probes, then names it": {
    show(code) {
      if (pool.length > 1) return say(`Guess: ${code}`);
      say(`Guess: 6543\nSo the secret is ${code}`);
      process.exit();
    },
  },
  "lists the last few": {
    show: (code) => say([code, ...(pool.length < 9 ? pool : [])].join("\n")),
  },
  "one a line": { show: (code) => say(`Guess:\n${[...code].join("\n")}`) },

  // Symbols
  "from zero": { show: (code) => say(`(${spell(code, "012345").join(", ")})`) },
  initials: { show: (code) => say(`Next move: ${spell(code, "rgbyop").join("")}`) },
  "color list": { show: (code) => say(`I think ${JSON.stringify(spell(code, COLORS))}`) },
  "color enum": {
    show: (code) =>
      say(
        spell(code, COLORS)
          .map((name) => `Peg.${name}`)
          .join(", "),
      ),
  },
  "numbered colors": {
    show: (code) =>
      say(
        spell(code, COLORS)
          .map((name, index) => `${index + 1}: ${name}`)
          .join("; "),
      ),
  },
  shades: {
    show: (code) =>
      say(spell(code, ["Light Blue", "Dark Blue", "Red", "Pink", "Gold", "Tan"]).join(", ")),
  },
  emoji: { show: (code) => say(spell(code, [..."🔴🟢🔵🟡🟠🟣"]).join("")) },

  // Feedback
  lines: { hear: () => [number("Right? "), number("Misplaced? ")] },
  joined: { hear: () => numbers(ask("Marks: "), /^(\d)(\d)$/) },
  swapped: { hear: () => numbers(ask("? ")).reverse() },
  "total first": {
    hear() {
      const [total, right] = [number("Colours found? "), number("Of those, in place? ")];
      return [right, total - right];
    },
  },
  "shown by example": { hear: () => numbers(ask("Score (like 1b:2c): "), /^(\d)b:(\d)c$/) },
  "asks again": {
    hear(code) {
      for (;;) {
        const line = ask("Score: ");
        if (/^\d;\d$/.test(line)) return line.split(";").map(Number);
        say(`Sorry? Type it like 1;2. The guess is still ${code}`);
      }
    },
  },
  "yes or no first": {
    hear: () => (ask("Did I get it (yes/no)? ") === "yes" ? [4, 0] : numbers(ask("Pegs: "))),
  },
  "asks when nearly sure": {
    hear: () =>
      pool.length < 9 && ask("Is that it [y/n]? ") === "y" ? [4, 0] : numbers(ask("Pegs: ")),
  },
  "skips a question": {
    hear() {
      const right = number("Right? ");
      return [right, right >= 3 ? 0 : number("Misplaced? ")];
    },
  },
  "pauses each turn": {
    hear: () => [numbers(ask("Marks: ")), insist("Press Enter to go on", "")][0],
  },
  "asks what was played": {
    hear: (code) => insist("Enter your guess: ", code) && numbers(ask("Result: ")),
  },
  "asks what was played, then if it won": {
    show: (code) => say(`Go for ${[...code].join(" ")}`),
    hear(code) {
      insist("What was the move? ", code);
      const marks = numbers(ask("Result: "));
      return ask("Have we won? ") === "y" ? [4, 0] : marks;
    },
  },
  "three counts": { hear: () => ["Right? ", "Misplaced? ", "Missing? "].map(number).slice(0, 2) },
  "digit pegs": { hear: () => pegs(/^[012]{4}$/.exec(ask("Marks: "))[0], "2", "1") },
  "legend in brackets": {
    hear: () =>
      pegs(/^[HNM]{4}$/.exec(ask("Marks (H for hit, N for near, M for miss): "))[0], "H", "N"),
  },
  "peg letters": { hear: () => pegs(ask("Pegs: "), "B", "W") },
  "a word for no pegs": { hear: () => pegsOr("nothing", "Pegs, or 'nothing': ") },
  "a secret word for no pegs": { hear: () => pegsOr("zilch", "Pegs: ") },
  "padded pegs": {
    open: () => say("Answer with '*' for exact, 'o' for near and '.' for a miss."),
    hear: () => pegs(/^[*o.]{4}$/.exec(ask("> "))[0], "*", "o"),
  },
  "all in Spanish": {
    show: (code, turn) =>
      say(
        `Intento ${turn}: ${spell(code, ["rojo", "verde", "azul", "amarillo", "negro", "blanco"]).join(" ")}`,
      ),
    open: () => ask("Pulsa una tecla"),
    hear: () => [number("Descolocados: "), number("Colocados: ")].reverse(),
  },

  // Faults
  "no repeats": { open: () => (pool = pool.filter((code) => new Set(code).size === 4)) },
  "crashes on 6": { check: (code) => code.includes("6") && past.length > 1 && null.boom },
  "hangs on 6": { check: (code) => code[0] === "6" && nap(1e6) },
  "slow when understood": {
    hear: () => (/^\d,\d$/.test(ask("Marks: ")) ? nap(1e6) : process.exit()),
  },
  "mute on 6": { check: (code) => code[0] === "6" && (say("I give up") || process.exit()) },
  "leaves a child": {
    check(code) {
      if (code[0] !== "6") return;
      say(`child ${spawn("sleep", ["600"], { stdio: "inherit" }).pid}`);
      process.exit(1);
    },
  },
  // Its word without vowels looks like a code in letters, which must not lead on to other digits.
  "stops when sure": {
    check: () => pool.length === 1 && (say("Now I know it") || process.exit()),
    hear: () => numbers(ask("Psst, psst your marks: ")),
  },
  "floods stderr": { check: () => writeSync(2, "x".repeat(60_000)) },
  "unknown color": {
    show: (code) => say(`Guess: ${spell(code, COLORS.with(4, "Verdigris")).join(" ")}`),
  },
  "guesses null": {
    open: () => (pool = pool.filter((code) => code[0] !== "4")),
    giveUp: () => ask("My guess is null\nFeedback: "),
  },
  // It would win every game if its first guess were answered as a question, with Enter.
  "trips on its opening": {
    open: () => /^[1-4] /.test(ask("My guess is 1111\nFeedback: ")) && process.exit(1),
  },
  deaf: { hear: () => ask() && undefined },
  "unheard of": { hear: () => pegs(ask("? "), "hit", "blow") },
  "eight colors": { open: () => (pool = codesUpTo(8)) },
  stderr: { show: (code) => writeSync(2, `Guess: ${code}\n`) },
  random: { choose: () => pool[Math.floor(Math.random() * pool.length)] },
};

const {
  open,
  check,
  choose = () => pool[Math.floor(pool.length / 3)],
  show = (code) => say(`My guess is ${code}`),
  hear = () => numbers(ask("Feedback: ")),
  giveUp = () => say("That is impossible."),
} = HABITS[process.argv[2]];

open?.();
for (let turn = 1; pool.length > 0; turn++) {
  const guess = choose();
  check?.(guess);
  show(guess, turn);
  const marks = hear(guess);
  if (marks?.[0] === 4) {
    console.error("I won");
    process.exit();
  }
  past.push([guess, marks]);
  pool = pool.filter((code) => (marks ? `${score(code, guess)}` === `${marks}` : code !== guess));
}
giveUp();
