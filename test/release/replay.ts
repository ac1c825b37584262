// Loads what a release stored, and repeats what it was asked.
import {
  abortAllDurableObjects,
  applyD1Migrations,
  reset,
  runInDurableObject,
} from "cloudflare:test";
import { env } from "cloudflare:workers";
import { vi } from "vitest";
import { send } from "../support/http.ts";
import { archived, fireAlarm, objectOf, query } from "../support/storage.ts";
import { differences, readLines, readRecords, replyDifferences, withDrawn } from "./compare.ts";

const FILES = import.meta.glob("./*/*", { query: "?raw", import: "default", eager: true });

/** An upgrade: a release's database and objects, then every later migration. */
export async function upgradeFrom(release) {
  const [database, objects] = [
    FILES[`./${release}/database.sql`],
    FILES[`./${release}/objects.jsonl`],
  ];
  await reset();
  await env.DB.batch(readLines(database).map((line) => env.DB.prepare(line)));
  await applyD1Migrations(env.DB, env.MIGRATIONS);
  for (const { id, alarm, storage } of readRecords(objects)) {
    await runInDurableObject(objectOf(id), async (_object, state) => {
      await state.storage.put(storage);
      await state.storage.setAlarm(alarm);
    });
  }
  await abortAllDurableObjects();
}

/** Takes a release's steps on today's code. Returns every way in which it differs from the release. */
export async function replaySteps(release) {
  vi.useFakeTimers({ toFake: ["Date"] });
  const drawn = new Map();
  const found = [];
  for (const [index, step] of readRecords(FILES[`./${release}/replies.jsonl`]).entries()) {
    vi.setSystemTime(step.at);
    const faults = await take(step, drawn);
    found.push(...faults.map((fault) => `replies.jsonl:${index + 1} (${step.title}) ${fault}`));
    if (step.ends && faults.length === 0) await archived(withDrawn(step.ends, drawn));
  }
  return found;
}

async function take({ alarm, sql, rows, path, options, reply }, drawn) {
  if (alarm) return (await fireAlarm(alarm)) ? [] : ["no alarm was pending"];
  if (!sql) return replyDifferences(reply, await send(...withDrawn([path, options], drawn)), drawn);
  const actual = await query(sql);
  const columns = ([first]) => Object.keys(first ?? {}).slice(0, Object.keys(rows[0]).length);
  return differences({ rows, columns: columns(rows) }, { rows: actual, columns: columns(actual) });
}
