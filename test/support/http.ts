// Requests to the Worker, in the real runtime.
import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect } from "vitest";
import worker from "../../src/index.ts";

export const ADMIN = "the-admin-token";

/** `from` makes the caller a stranger at that address; `settings` override the environment. */
export async function send(path, { method, body, key, headers, from, settings, host } = {}) {
  const origin = host ?? (from ? "https://contest.example" : "http://localhost:8787");
  const isRaw = typeof body === "string" || body instanceof ReadableStream;
  const request = new Request(origin + path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: body === undefined || isRaw ? body : JSON.stringify(body),
    headers: {
      ...(key && { Authorization: `Bearer ${key}` }),
      ...(from && { "CF-Connecting-IP": from }),
      ...headers,
    },
  });
  const bindings = { ...env, ADMIN_TOKEN: ADMIN, ...settings };
  const context = createExecutionContext();
  const response = await worker.fetch(request, bindings, context);
  const text = await response.text();
  await waitOnExecutionContext(context);
  const isJson = text !== "" && response.headers.get("Content-Type")?.includes("json");
  const json = isJson ? JSON.parse(text) : undefined;
  const [, code, message] = /^ERROR (\w+): (.*)$/.exec(text) ?? [];
  const { status } = response;
  return { status, headers: response.headers, text, json, code, message, ...json?.error };
}

export const api = (path, options) => send(`/api/v1${path}`, options);
export const admin = (path, body, method) => api(`/admin${path}`, { key: ADMIN, body, method });
export const newgame = (rest, options) => send(`/himastermind/newgame/${rest}`, options);
export const play = (id, rest, options) => send(`/himastermind/play/${id}/${rest}`, options);
export const turn = (id, turn, guesses) => api(`/matches/${id}/turns`, { body: { turn, guesses } });
export const resign = (id) => api(`/matches/${id}/resign`, { method: "POST" });

export const runSweep = () => worker.scheduled({}, env);

/** As `settings`: an isolate that has seen no refusal, so that a start goes straight to its write. */
export const unwary = () => ({
  DB: { prepare: (sql) => env.DB.prepare(sql), batch: (statements) => env.DB.batch(statements) },
});

export async function startGame(rest = "Bot", options = undefined) {
  const { text } = await newgame(rest, options);
  expect(text).toMatch(/^[A-Z0-9]{8}$/);
  return text;
}

export async function startMatch(body, options) {
  const reply = await api("/matches", { body: { player: "Bot", ...body }, ...options });
  expect(reply, reply.text).toMatchObject({ status: 201 });
  return reply.json.id;
}

export async function standings(query = "") {
  return (await api(`/leaderboard?${query}`)).json.standings;
}

export async function issueKeys(...names) {
  const { json } = await admin("/keys", { names });
  return Object.fromEntries(json.keys.map(({ name, key }) => [name, key]));
}

export const inMs = (ms) => new Date(Date.now() + ms).toISOString();

/** An open event named `final`. Returns each entrant's key. */
export async function openEvent(terms = {}) {
  const event = {
    slug: "final",
    variant: "digits",
    games: 4,
    opensAt: inMs(-60_000),
    closesAt: inMs(3_600_000),
    entrants: ["Ada", "Bob"],
    ...terms,
  };
  const keys = await issueKeys(...event.entrants);
  const reply = await admin("/events", event);
  expect(reply, reply.text).toMatchObject({ status: 201 });
  return keys;
}
