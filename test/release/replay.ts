// Loads what the release stored, and repeats what it was asked and what it sent to D1.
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
import calls from "./aa8e143/calls.jsonl?raw";
import database from "./aa8e143/database.sql?raw";
import objects from "./aa8e143/objects.jsonl?raw";
import replies from "./aa8e143/replies.jsonl?raw";
import statements from "./aa8e143/statements.sql?raw";
import { differences, readLines, readRecords, replyDifferences, withDrawn } from "./compare.ts";

const numbered = (text) =>
  readRecords(text).map((record, index) => ({ ...record, line: index + 1 }));

export const STEPS = numbered(replies);
export const CALLS = numbered(calls);
const STATEMENTS = readLines(statements);

/** An upgrade: the release's database and objects, then every later migration. */
export async function upgradeFromRelease() {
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

/** Takes the steps on today's code. Returns every way in which it differs from the release. */
export async function replaySteps(steps) {
  vi.useFakeTimers({ toFake: ["Date"] });
  const drawn = new Map();
  const found = [];
  for (const step of steps) {
    vi.setSystemTime(step.at);
    const faults = await take(step, drawn);
    found.push(...faults.map((fault) => `replies.jsonl:${step.line} (${step.title}) ${fault}`));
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

/** Sends the release's own SQL to D1. Returns every way in which the answers differ. */
export async function replayCalls(calls) {
  const prepare = ({ sql, params }) => env.DB.prepare(STATEMENTS[sql - 1]).bind(...params);
  const found = [];
  for (const { line, during, batch, ...single } of calls) {
    const actual = batch
      ? (await env.DB.batch(batch.map(prepare))).map(({ results }) => results.map(Object.values))
      : [await prepare(single).raw()];
    const pinned = (batch ?? [single]).map(({ rows }) => rows);
    found.push(...differences(pinned, actual, undefined, `calls.jsonl:${line} (${during}) rows`));
  }
  return found;
}
