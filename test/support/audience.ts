// A page's socket, in the real runtime.
import { createExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, expect } from "vitest";
import { PONG } from "../../src/api/watch/messages.ts";
import { applyChange } from "../../src/api/watch/view.ts";
import worker from "../../src/index.ts";
import { QUIET_MS } from "../../src/server/audience/audience-object.ts";
import { eventually } from "./storage.ts";

const pages = [];

afterEach(async () => {
  const open = pages.splice(0).filter(({ closeCode }) => !closeCode);
  for (const { socket } of open) socket.close();
  await eventually(() => expect(open.filter(({ closeCode }) => !closeCode)).toEqual([]));
});

export function upgrade(board, address = "203.0.113.9") {
  const headers = { Upgrade: "websocket", "CF-Connecting-IP": address };
  const request = new Request(`https://contest.example/watch?${board}`, { headers });
  return worker.fetch(request, env, createExecutionContext());
}

/** Resolves once its board, if any, has arrived. `view` follows the messages, as a page's does. */
export async function watch(board) {
  const { webSocket: socket } = await upgrade(board);
  const page = { socket, texts: [], kinds: [], view: undefined, closeCode: undefined };
  socket.addEventListener("message", ({ data }) => {
    const message = data === PONG ? { kind: PONG } : JSON.parse(data);
    page.texts.push(data);
    page.kinds.push(message.kind);
    if (message.view) page.view = message.view;
    if (message.change && page.view) page.view = applyChange(page.view, message.change);
  });
  socket.addEventListener("close", ({ code }) => {
    page.closeCode = code;
  });
  socket.accept();
  pages.push(page);
  if (/^(event|variant)=/.test(board)) await eventually(() => expect(page.kinds).not.toEqual([]));
  return page;
}

/** As `watch`, but waits too for the second sending that a board's first page gets. */
export async function watchFirst(board) {
  const quietUntil = Date.now() + QUIET_MS;
  const page = await watch(board);
  await eventually(() => expect(page.view.readAt).toBeGreaterThanOrEqual(quietUntil));
  page.kinds.length = 0;
  return page;
}

/** Each player's finished games, as the page has them. */
export const gamesOn = ({ view }) =>
  Object.fromEntries(view.totals.map(({ player, games }) => [player, games]));
