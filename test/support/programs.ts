// Runs programs through the runner, in this process.
import { expect } from "vitest";
import { rulesOf } from "../../src/game/rules/variants.ts";
import { learn } from "../../src/runner/programs/learn.ts";
import { playGames } from "../../src/runner/programs/play-games.ts";
import { shellLaunch } from "../../src/runner/programs/shell-launch.ts";

export const consoleBot = (habit) => `exec node test/support/console-bot.mjs '${habit}'`;
export const routesBot = (habit, address = "") =>
  `exec node test/support/routes-bot.mjs '${habit}' ${address}`;

export function learnCommand(command, { variant = "classic", ...options } = {}) {
  return learn(shellLaunch(command), rulesOf(variant), { timeoutSeconds: 10, ...options });
}

export async function learnAndPlay(command, secrets, options) {
  const learned = await learnCommand(command, options);
  expect(learned.reason).toBeUndefined();
  return { ...learned, games: await playGames(learned.program, secrets) };
}

export const guessesIn = (games) => games.map(({ moves }) => moves.map(({ guess }) => guess));

// One gives no pegs at first, and one gives three right.
const SECRETS = ["5642", "3116"];
const plain = {};

/** The habit must make exactly the guesses that the same solver makes when it talks plainly. */
export async function expectPlainPlay(habit) {
  plain.games ??= (await learnAndPlay(consoleBot("plain"), SECRETS)).games;
  const { games } = await learnAndPlay(consoleBot(habit), SECRETS);
  expect(guessesIn(games)).toEqual(guessesIn(plain.games));
  expect(games.map(({ moves }) => moves.at(-1).guess)).toEqual(SECRETS);
}
