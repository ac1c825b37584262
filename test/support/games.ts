import { expect } from "vitest";
import { createBot } from "../../src/game/bots/strategies.ts";
import { rulesOf } from "../../src/game/rules/variants.ts";
import { api, startMatch, turn } from "./http.ts";
import { archived, secretsOf } from "./storage.ts";

export const miss = (secret) => (secret.startsWith("1") ? "2" : "1") + secret.slice(1);

/** Plays each game to a win in exactly its number of guesses; a negative number resigns that turn. */
export async function playOut(id, lengths) {
  const secrets = await secretsOf(id);
  const turns = Math.max(...lengths.map(Math.abs));
  for (let number = 1; number <= turns; number++) {
    const guesses = lengths.map((length, index) => {
      if (number < Math.abs(length)) return miss(secrets[index]);
      if (number > Math.abs(length)) return null;
      return length < 0 ? "resign" : secrets[index];
    });
    const reply = await turn(id, number, guesses);
    expect(reply.status, reply.text).toBe(200);
  }
}

export async function record(player, lengths, { key, from, settings, ...terms } = {}) {
  const id = await startMatch({ player, games: lengths.length, ...terms }, { key, from, settings });
  await playOut(id, lengths);
  await archived(id);
  return id;
}

/** Plays a match honestly with a house bot, and waits until history has it. */
export async function recordHonestly(player, strategy, games, { key, ...terms } = {}) {
  const { json } = await api("/matches", { body: { player, games, ...terms }, key });
  const variant = rulesOf(json.variant);
  const bot = createBot(strategy, variant, player);
  const players = Array.from({ length: games }, () => ({ solver: bot(), moves: [] }));
  for (let number = 1, remaining = games; remaining > 0; number++) {
    const guesses = players.map(({ solver, moves }) =>
      moves.at(-1)?.right === variant.length ? null : solver(moves),
    );
    const reply = (await turn(json.id, number, guesses)).json;
    reply.feedback.forEach((feedback, index) => {
      if (feedback) players[index].moves.push({ guess: guesses[index], ...feedback });
    });
    ({ remaining } = reply);
  }
  await archived(json.id);
  return json.id;
}

export const times = (count, ...lengths) =>
  Array.from({ length: count }, (_, index) => lengths[index % lengths.length]);
