// Ways to look behind the routes, and to make storage misbehave.
import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, vi } from "vitest";

export async function query(sql, ...params) {
  return (
    await env.DB.prepare(sql)
      .bind(...params)
      .all()
  ).results;
}

export const objectOf = (id) => env.MATCHES.getByName(id);
export const fireAlarm = (id) => runDurableObjectAlarm(objectOf(id));

export function inspect(id) {
  return runInDurableObject(objectOf(id), async (_object, { storage }) => ({
    values: [...storage.kv.list()].map(([, value]) => value),
    alarm: await storage.getAlarm(),
  }));
}

export async function secretsOf(id) {
  return (await inspect(id)).values[0].match.games.map(({ secret }) => secret);
}

export async function eventually(check) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await check();
    } catch (error) {
      if (attempt === 600) throw error;
      await scheduler.wait(Math.min(attempt * 2, 25));
    }
  }
}

/** Waits until history has the match and its object holds nothing. */
export function archived(id) {
  return eventually(async () => expect(await inspect(id)).toEqual({ values: [], alarm: null }));
}

/** Moves the Worker's and the objects' clock on. D1's own clock stays. */
export function skipAhead(ms) {
  const target = Date.now() + ms;
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.setSystemTime(target);
}

const d1 = Object.getPrototypeOf(env.DB);
const realBatch = d1.batch;

/** Puts `handler` between every batch and D1. It gets a function that runs the batch for real. */
export function interceptBatches(handler) {
  return vi.spyOn(d1, "batch").mockImplementation(function (statements) {
    return handler(() => realBatch.call(this, statements), statements);
  });
}

/** Makes every D1 call fail. Returns the function that brings it back. */
export function takeD1Down() {
  const spy = vi.spyOn(d1, "prepare").mockImplementation(() => {
    throw new Error("D1_ERROR: down for a test");
  });
  return () => spy.mockRestore();
}

/** Returns the lines that the server logs from now on. */
export function captureLog() {
  const lines = [];
  for (const level of ["log", "info", "warn", "error"]) {
    vi.spyOn(console, level).mockImplementation((...parts) => lines.push(parts.join(" ")));
  }
  return lines;
}

/** Every row of every table. */
export async function dumpDatabase() {
  const tables = ["players", "matches", "match_games", "totals", "events", "budget", "snapshots"];
  return JSON.stringify(await Promise.all(tables.map((table) => query(`SELECT * FROM ${table}`))));
}
