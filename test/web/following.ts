// What the tests of open pages share.
import { expect } from "vitest";
import { createBot } from "../../src/game/bots/strategies.ts";
import { rulesOf } from "../../src/game/rules/variants.ts";

export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
export const NETWORK_ERRORS = /WebSocket connection|Failed to load/;

/** Works on Playwright's pages and on Puppeteer's. A page that is reloading has no text. */
export const textOf = (page, selector) =>
  page
    .evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector)
    .catch(() => "");

export const expectText = (page, selector, text, options) =>
  expect.poll(() => textOf(page, selector), options).toMatch(text);

export async function follow(page, path) {
  await page.goto(path);
  await expectText(page, "#connection", "Live.");
}

export const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

/** Plays a match in this process, and gives its ID. With `turns`, it stops there and stays live. */
export async function playMatch(server, key, { strategy = "random", turns = 100, ...body }) {
  const post = async (path, body) => {
    const headers = { Authorization: `Bearer ${key}` };
    const options = { method: "POST", headers, body: JSON.stringify(body) };
    const reply = await (await fetch(`${server.url}/api/v1${path}`, options)).json();
    expect(reply.error).toBeUndefined();
    return reply;
  };
  const { id, variant: name } = await post("/matches", body);
  const variant = rulesOf(name);
  const bot = createBot(strategy, variant, id);
  const games = Array.from({ length: body.games }, () => ({ solver: bot(), moves: [] }));
  const isOver = (moves) =>
    moves.at(-1)?.right === variant.length || moves.length === variant.guessCap;
  for (let turn = 1; turn <= turns; turn++) {
    const guesses = games.map(({ solver, moves }) => (isOver(moves) ? null : solver(moves)));
    const { feedback, remaining } = await post(`/matches/${id}/turns`, { turn, guesses });
    for (const [index, heard] of feedback.entries()) {
      if (heard) games[index].moves.push({ guess: guesses[index], ...heard });
    }
    if (remaining > 0) continue;
    await expect.poll(async () => (await fetch(`${server.url}/games/${id}`)).status).toBe(200);
    break;
  }
  return id;
}
