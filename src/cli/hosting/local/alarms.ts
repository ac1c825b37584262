// The runtime rings every overdue alarm as soon as it starts, and an object that wakes holds three
// open files for ten seconds. A backlog of abandoned games would take all its files or memory.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { OBJECTS_FOLDER } from "./data-folder.ts";
import { withDatabase } from "./sqlite.ts";

const FILES_PER_OBJECT = 3;
const AWAKE_MS = 10_000;
/** The rest of the open files are left to the sweep and to games being played. */
const SHARE_OF_FILES = 0.5;
const MOST_AWAKE = 1000;
const NANOSECONDS_PER_MS = 1_000_000n;

/** Each time, in order, made late enough to be at least `gap` after the one before, from `now`. */
export function paced(times: readonly number[], now: number, gap: number): number[] {
  let previous = now - gap;
  return times.map((time) => {
    previous = Math.max(time, previous + gap);
    return previous;
  });
}

/** Spaces the stored alarms out so that the runtime keeps up. No runtime may be using the folder. */
export async function paceAlarms(folder: string): Promise<void> {
  const objects = join(folder, OBJECTS_FOLDER);
  const schedules = (existsSync(objects) ? readdirSync(objects) : [])
    .map((namespace) => join(objects, namespace, "metadata.sqlite"))
    .filter(existsSync);
  const awake = Math.min(MOST_AWAKE, (SHARE_OF_FILES * openFileLimit()) / FILES_PER_OBJECT);
  for (const file of schedules) await paceSchedule(file, Math.ceil(AWAKE_MS / awake));
}

function paceSchedule(file: string, gap: number): Promise<void> {
  return withDatabase(file, (db) => {
    if (!db.get("SELECT 1 FROM sqlite_master WHERE name = '_cf_ALARM'")) return;
    const alarms = db.all(
      `SELECT actor_id, scheduled_time / ${NANOSECONDS_PER_MS} AS ms FROM _cf_ALARM ORDER BY 2`,
    );
    const times = alarms.map(({ ms }) => Number(ms));
    db.exec("BEGIN");
    for (const [index, time] of paced(times, Date.now(), gap).entries()) {
      if (time === times[index]) continue;
      db.run("UPDATE _cf_ALARM SET scheduled_time = ? WHERE actor_id = ?", [
        BigInt(time) * NANOSECONDS_PER_MS,
        String(alarms[index]?.actor_id),
      ]);
    }
    db.exec("COMMIT");
  });
}

function openFileLimit(): number {
  if (process.platform === "win32") return Number.POSITIVE_INFINITY;
  const limit = execFileSync("/bin/sh", ["-c", "ulimit -n"], { encoding: "utf8" });
  return Number(limit) || Number.POSITIVE_INFINITY;
}
