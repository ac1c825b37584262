import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { findLikenesses } from "../../src/grading/likeness.ts";
import { python } from "../../src/judge/languages/scripts.ts";

const read = (path) => readFileSync(`examples/${path}`, "utf8");
const [steady, borrowed, routes] = ["steady.py", "borrowed (1).py", "two_routes.py"].map((name) =>
  read(`class/${name}`),
);

const ofSources = (texts) =>
  findLikenesses(
    texts.map((text, index) => ({
      name: `${index}`,
      games: [],
      sources: [{ path: "bot.py", text, language: python }],
    })),
  );
const ofPlays = (plays) =>
  findLikenesses(
    plays.map((games, index) => ({
      name: `${index}`,
      sources: [],
      games: games.map((line, secret) => ({
        secret,
        moves: [...line].map((guess) => ({ guess })),
      })),
    })),
  );

it("sees through new names, messages, comments and order", () => {
  const reordered = steady.split("\n\n\n").reverse().join("\n# my own work\n");
  expect(ofSources([steady, routes, borrowed, reordered])).toEqual([
    { kind: "source", names: ["0", "2", "3"] },
  ]);
});

it("does not count starter code that the whole class was given", () => {
  const own = [
    "a[b] += c * 2",
    "while a < 3: b()",
    "a = {1: [b, c]}",
    "a.b(c, d=4)",
    "a = b if c else 5",
  ];
  const handedIn = own.map(
    (line) => `${steady}\n${[..."1234"].map((n) => `${line} + ${n}`).join("\n")}`,
  );
  expect(ofSources(handedIn.slice(0, 2))).toHaveLength(1);
  expect(ofSources([...handedIn, handedIn[1]])).toEqual([{ kind: "source", names: ["1", "5"] }]);
});

it("flags a whole class of copies, and no programs that are too short to tell", () => {
  expect(ofSources(Array(5).fill(steady))[0].names).toHaveLength(5);
  expect(ofSources(["print(1)", "print(1)"])).toEqual([]);
});

it("flags the same guesses, but not the same opening", () => {
  const games = ["abc", "abd", "aec", "afg", "ahi", "ajk"];
  const nearly = [...games.slice(0, 5), "azz"];
  const opening = games.map((line) => `${line.slice(0, 2)}z`);
  expect(ofPlays([games, opening, nearly, [], []])).toEqual([{ kind: "play", names: ["0", "2"] }]);
  expect(ofPlays([Array(9).fill("a"), Array(9).fill("a")])).toEqual([]);
});
