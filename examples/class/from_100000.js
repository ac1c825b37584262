// Has a bug: it counts from 100000, so it never finds a secret that starts with 0.
import { createInterface } from "node:readline";

function fits(code, { guess, right, wrong }) {
  let exact = 0;
  for (let place = 0; place < 6; place++) if (code[place] === guess[place]) exact++;
  if (exact !== right) return false;
  let unused = code;
  for (const digit of guess) unused = unused.replace(digit, "");
  return 6 - unused.length === right + wrong;
}

const moves = [];
let number = 100000;
console.log(`Guess 1: ${number}`);
for await (const line of createInterface({ input: process.stdin })) {
  const [right, wrong] = line.split(",").map(Number);
  if (right === 6) break;
  moves.push({ guess: String(number), right, wrong });
  while (number < 1e6 && !moves.every((move) => fits(String(number), move))) number++;
  if (number === 1e6) {
    console.log("That is impossible!");
    break;
  }
  console.log(`Guess ${moves.length + 1}: ${number}`);
}
process.exit();
