// Ways to look behind the routes, and to make storage misbehave.
import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, vi } from "vitest";
import { MatchObject } from "../../src/index.ts";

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

/** Refuses D1's writes as a spent quota does. Reads go on. Returns the function that renews it. */
export function spendD1Quota() {
  const spy = interceptBatches((run, statements) => {
    if (statements.every(({ statement }) => statement.startsWith("select"))) return run();
    return Promise.reject(
      new Error("D1_ERROR: Your account has exceeded D1's free tier daily row write limit."),
    );
  });
  return () => spy.mockRestore();
}

/** Drops a match's alarm, as the platform does after a spent quota has failed it six times. */
export const loseAlarm = (id) =>
  runInDurableObject(objectOf(id), (_object, { storage }) => storage.deleteAlarm());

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
  const found = await query("SELECT name FROM sqlite_master WHERE type = 'table'");
  const tables = found.map(({ name }) => name).filter((name) => !/^(_cf|sqlite|d1)_/.test(name));
  return JSON.stringify(await Promise.all(tables.map((table) => query(`SELECT * FROM ${table}`))));
}

/** Runs `first` up to its next batch, then all of `second`, then the rest. Gives both results. */
export async function overtake(first, second) {
  let stage = "waiting";
  const spy = interceptBatches(async (run) => {
    if (stage !== "waiting") return run();
    stage = "held";
    while (stage === "held") await scheduler.wait(2);
    return run();
  });
  const pending = first();
  await eventually(() => expect(stage).toBe("held"));
  const overtaking = await second();
  stage = "released";
  const results = [await pending, overtaking];
  spy.mockRestore();
  return results;
}

/** Keeps every notice from its object. Returns the function that lets them through again. */
export function blockNotices() {
  const spy = vi
    .spyOn(MatchObject.prototype, "settle")
    .mockResolvedValue({ code: "unavailable", message: "down" });
  return () => spy.mockRestore();
}
