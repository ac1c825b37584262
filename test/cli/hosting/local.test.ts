import { mkdtempSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { parse } from "smol-toml";
import { expect, test, vi } from "vitest";
import { paced } from "../../../src/cli/hosting/local/alarms.ts";
import {
  classroomSettings,
  keepClassroomSettings,
} from "../../../src/cli/hosting/local/classroom-settings.ts";
import { lockFolder } from "../../../src/cli/hosting/local/lock.ts";
import { SCHEDULE_MINUTES } from "../../../src/cli/hosting/local/schedule.ts";
import { scratch } from "../../support/command.ts";

vi.stubEnv("XDG_STATE_HOME", scratch);
const { announceServer, findRunningServer } = await import(
  "../../../src/cli/hosting/running-servers.ts"
);

const newFolder = () => mkdtempSync(join(scratch, "data-"));

test("paced alarms are never early or crowded, and wait no longer than they must", () => {
  const times = fc
    .array(fc.integer({ min: 0, max: 2000 }))
    .map((list) => list.sort((a, b) => a - b));
  const property = fc.property(times, (due) => {
    for (const [index, time] of paced(due, 1000, 10).entries()) {
      const queued = due
        .slice(0, index + 1)
        .map((each, place) => Math.max(each, 1000) + 10 * (index - place));
      expect(time).toBe(Math.max(...queued));
    }
  });
  fc.assert(property, { seed: 1 });
});

test("the local schedule is the deployed one", () => {
  const { triggers } = parse(readFileSync("wrangler.toml", "utf8"));
  expect(triggers.crons).toEqual([`*/${SCHEDULE_MINUTES} * * * *`]);
});

test("a folder is locked once, by any path to it", async () => {
  const folder = newFolder();
  symlinkSync(folder, `${folder}-link`);
  await lockFolder(folder);
  await expect(lockFolder(`${folder}-link`)).rejects.toThrow(
    `(process ${process.pid}) is already using`,
  );
  await lockFolder(newFolder());
});

test("a classroom keeps its token, port and settings, and a flag changes only its own", () => {
  const folder = newFolder();
  const first = classroomSettings(folder, { port: 9000, vars: { REGISTRATION: "closed" } });
  expect(first).toMatchObject({ port: 9000, vars: { DAILY_BUDGET: "0", REGISTRATION: "closed" } });
  keepClassroomSettings(folder, first);
  expect(statSync(join(folder, "classroom.json")).mode & 0o077).toBe(0);

  const changed = classroomSettings(folder, { vars: { PLAY_REPLY: "three" } });
  expect(changed).toEqual({ ...first, vars: { ...first.vars, PLAY_REPLY: "three" } });
  expect(classroomSettings(newFolder(), { vars: {} }).token).not.toBe(first.token);
});

test("a classroom refuses a bad setting, and a damaged file, rather than open up", () => {
  const folder = newFolder();
  const start = (vars) => () => classroomSettings(folder, { vars });
  expect(start({ REGISTRATION: "shut" })).toThrow("REGISTRATION");
  expect(start({ REGISTRATON: "closed" })).toThrow("no setting REGISTRATON");
  for (const damage of ['{"token": "hidden', '{"vars": "closed"}', "[]"]) {
    writeFileSync(join(folder, "classroom.json"), damage);
    expect(start({})).toThrow(/^cannot read(?!.*hidden)/);
  }
});

test("a classroom's token is given only while it runs, and only for its own address", async () => {
  const folder = newFolder();
  announceServer({ folder, ip: "0.0.0.0", port: 9000, token: "kept" });
  expect(await findRunningServer()).toBeUndefined();

  await lockFolder(folder);
  const classroom = { url: "http://127.0.0.1:9000", token: "kept" };
  expect(await findRunningServer()).toEqual(classroom);
  expect(await findRunningServer("http://localhost:9000")).toEqual(classroom);
  for (const url of ["http://localhost:9001", "https://localhost:9000", "http://a.test:9000"]) {
    expect(await findRunningServer(url)).toBeUndefined();
  }
});
