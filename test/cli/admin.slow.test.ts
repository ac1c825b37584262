// The organizer's commands against a real server. test/server tries the routes behind them harder.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import {
  getJson,
  mastermind,
  proxyTo,
  run,
  scratch,
  scratchFile,
  serverForThisFile,
} from "../support/command.ts";
import { ADMIN_TOKEN, MASTERMIND_BIN } from "../support/local-server.ts";

const server = serverForThisFile();
const environment = (url = server.url) => ({
  MASTERMIND_URL: url,
  MASTERMIND_ADMIN_TOKEN: ADMIN_TOKEN,
});

const attempt = (line, { url, ...options } = {}) =>
  mastermind(line, { env: environment(url), ...options });

async function say(line, options) {
  const { status, stdout, stderr } = await attempt(line, options);
  expect(status, stderr).toBe(0);
  return stdout + stderr;
}

const csv = async (line, options) =>
  parse((await attempt(line, options)).stdout, { columns: true, bom: true });

/** Runs the command on a terminal, and types `answer` at its question. */
function onTerminal(line, answer) {
  const spawn = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
  const args = ["-c", spawn, process.execPath, MASTERMIND_BIN, ...line.split(" ")];
  return run("python3", args, { env: environment(), input: answer });
}

const text = async (path) => (await fetch(`${server.url}/himastermind/${path}`)).text();
const players = async (query) =>
  (await getJson(server, `/leaderboard?${query}`)).standings.map((row) => row.player);

/** An open event with one entrant of the same name. Returns the entrant's key. */
async function enter(name, terms = "--games 2") {
  const [{ key }] = await csv("admin keys -", { input: name });
  await say(`admin event create ${name} ${terms} --closes +1h --entrants -`, { input: name });
  return key;
}

test("a class list's columns reach the keys and the grades, and never the server", async () => {
  const list = scratchFile(
    "form.csv",
    "Timestamp,Name,What is your bot called?\n9:00,Studënt 1,Alpha\n9:01,=Student 2,Beta\n",
  );
  // The server refuses unknown fields and echoes the rest, so its replies show what it was sent.
  const sent = [];
  const url = await proxyTo(server, async (request, forward) => {
    const reply = await forward();
    sent.push(request.url, await reply.clone().text());
    return reply;
  });
  const keys = join(scratch, "keys.csv");
  expect(await say(`admin keys ${list} --column 3 --out ${keys}`, { url })).toContain(
    "New players (2): Alpha, Beta",
  );
  const [alpha] = parse(readFileSync(keys), { columns: true, bom: true });
  expect(readFileSync(keys, "utf8")).toMatch(/^\uFEFFname,key,/);
  expect(alpha).toMatchObject({ name: "Alpha", Name: "Studënt 1", Timestamp: "9:00" });
  expect(statSync(keys).mode & 0o077).toBe(0);

  await say(
    `admin event create graded --games 20 --variant classic --closes +1h --entrants ${keys}`,
    { url },
  );
  await say(`bot --strategy knuth --name Alpha --event graded --key ${alpha.key}`);
  await say("admin event close graded --yes");
  const grades = await csv(`leaderboard --event graded --format csv --roster ${keys}`, { url });
  expect(grades).toMatchObject([
    { rank: "1", player: "Alpha", games: "20", Name: "Studënt 1" },
    { rank: "2", player: "Beta", games: "0", Name: "'=Student 2" },
  ]);
  expect(JSON.stringify(grades)).not.toContain("mm_");
  expect(await say(`leaderboard --event graded --roster ${keys}`)).toMatch(
    /Studënt 1\n.*Ranked by skill.*Alpha won\./s,
  );
  const { stdout } = await attempt(`leaderboard --event graded --format json --roster ${keys}`);
  expect(JSON.parse(stdout).standings[0].roster).toEqual({ Timestamp: "9:00", Name: "Studënt 1" });
  expect(sent.join()).toContain("Alpha");
  expect(sent.join()).not.toMatch(/Stud/);

  expect((await attempt(`admin keys ${list} --column 3 --out ${keys}`)).stderr).toContain(
    "it exists",
  );
  expect(await text(`newgame/Alpha/${alpha.key}?practice=true`)).not.toContain("ERROR");
});

test.each(["Name,Email\nOne,s1@school.example\nTwo,s2@school.example", "Student One\nStudent Two"])(
  "the people in %j get bots with invented names",
  async (input) => {
    const rows = await csv("admin keys -", { input });
    expect(rows.map((row) => row.Name ?? row.Student).join()).toMatch(/One,.*Two/);
    expect(await text(`newgame/${rows[1].name}/${rows[1].key}?practice=true`)).toMatch(/^\w{8}$/);
    expect(await say("admin players")).not.toMatch(/One|Two/);
  },
);

test("a renamed or erased name leaves every file, and no game is disturbed", async () => {
  const holding = (name) =>
    readdirSync(join(server.folder, "v3"), { recursive: true })
      .filter((file) => /\.sqlite(-wal)?$/.test(file))
      .filter((file) =>
        new RegExp(name, "i").test(readFileSync(join(server.folder, "v3", file), "latin1")),
      );
  await say("bot --strategy random --variant classic --games 2 --name FirstLast");
  const live = await text("newgame/FirstLast?secret=126588");
  const other = await text("newgame/Bystander?secret=126588");
  expect(holding("FirstLast").length).toBeGreaterThan(1);

  const renaming = say("admin rename firstlast SecondName");
  for (let turn = 1; turn <= 40; turn++) {
    expect(await text(`play/${other}/123456`)).toMatch(`2 2 ${turn} `);
    await Promise.race([renaming, new Promise((next) => setTimeout(next, 100))]);
  }
  await renaming;
  expect(holding("FirstLast")).toEqual([]);
  expect(await text(`play/${live}/123456`)).toMatch(/^2 2 1 /);
  await say("admin erase SecondName --yes");
  expect(holding("SecondName")).toEqual([]);
});

test("on a terminal, keys are replaced only after a yes", async () => {
  const [{ key }] = await csv("admin keys -", { input: "Holder" });
  const out = join(scratch, "again.csv");
  const line = `admin keys ${scratchFile("again.txt", "holder\nHoldre\n")} --out ${out}`;

  const declined = await onTerminal(line, "\n");
  expect(declined.stdout).toMatch(
    /New players \(1\): Holdre\s.*Keys replaced.*: Holder\s.*\[y\/N\]/s,
  );
  expect([declined.status, existsSync(out)]).toEqual([1, false]);
  expect(await text(`newgame/Holder/${key}`)).not.toContain("ERROR");

  expect((await onTerminal(line, "y\n")).status).toBe(0);
  expect(await text(`newgame/Holder/${key}`)).toContain("wrong_key");
});

test("with no terminal, nothing is destroyed without --yes", async () => {
  await enter("kept");
  for (const line of [
    `keys ${scratchFile("kept.txt", "kept")}`,
    "erase kept",
    "event close kept",
    "event cancel kept",
    "new-term",
  ]) {
    const { status, stderr } = await attempt(`admin ${line}`, { input: "y\n" });
    expect([status, stderr]).toEqual([1, expect.stringContaining("--yes")]);
  }
  expect(await getJson(server, "/events/kept")).toMatchObject({
    status: "open",
    entrants: ["kept"],
  });
});

test("a real name is renamed, corrected out of a void, and erased", async () => {
  const key = await enter("RealName");
  const voided = await text(`newgame/RealName/${key}?event=RealName`);
  await say(`admin void ${voided} --reason`, { args: ["realname2 lost power"] });

  const renamed = await say("admin rename RealName Masked");
  expect(renamed).toMatch(/about \d+ rows.*Backups/s);
  expect(renamed).toContain(`${voided}, which correct-void changes`);
  expect(await getJson(server, `/matches/${voided}`)).toMatchObject({ player: "Masked" });
  await say(`admin correct-void ${voided} --reason Outage`);
  expect((await getJson(server, "/events/realname")).voided).toMatchObject([{ reason: "Outage" }]);

  await say("admin hide Masked");
  expect(await say("admin players")).toMatch(/Masked .* issued .* hidden/);
  await fetch(`${server.url}/api/v1/matches/${voided}/resign`, { method: "POST" });
  await expect
    .poll(() => csv("admin export"))
    .toContainEqual(expect.objectContaining({ id: voided, hidden: "1" }));

  expect(await say("admin erase Masked --yes")).toContain("Erased Masked");
  expect(await say("admin players --format csv")).not.toMatch(/Masked|RealName/);
});

test("an event is amended, closed on a live game, archived and cancelled", async () => {
  const key = await enter("oops", "--games 5");
  expect(await say("admin event amend oops --games 100000")).toContain("warning:");
  await say("admin event amend oops --games 2 --rank-by skill --takes-plain-starts");
  await say("admin event amend oops --closes +2h");
  const id = await text(`newgame/oops/${key}`);
  expect(await getJson(server, `/matches/${id}`)).toMatchObject({ event: "oops" });

  await say("admin event close oops --yes");
  expect(await text(`play/${id}/123456`)).toContain("game_over");
  await say("admin event archive oops");
  expect(await say("admin event list")).toMatch(/oops +closed, archived +digits +2 +skill/);
  await say("admin event unarchive oops");
  expect(await getJson(server, "/events/oops")).toMatchObject({ archived: false });
  await say("admin event cancel oops --yes");
  expect((await getJson(server, "/events/oops")).error.code).toBe("not_found");
});

test("an entry of single games is voided whole, and nothing else is", async () => {
  const key = await enter("redo", "--games 3");
  const ids = [];
  for (let game = 0; game < 4; game++) ids.push(await text(`newgame/redo/${key}`));
  await fetch(`${server.url}/api/v1/matches/${ids[0]}/resign`, { method: "POST" });

  expect((await attempt("admin void-entry redo redo --reason Oops")).stderr).toContain(
    "Void 3 games",
  );
  await say("admin void-entry redo redo --reason Oops --yes");
  expect((await getJson(server, "/events/redo")).progress).toMatchObject([{ started: 0 }]);
  expect(await say("admin matches redo")).toMatch(new RegExp(`${ids[3]} .*\\(ladder\\) +live +1 `));
});

test("a ladder is by skill in every format, until a new term empties it", async () => {
  await say("bot --strategy knuth --variant colors --games 20");
  await expect.poll(() => players("variant=colors")).toEqual(["knuth"]);
  expect(await say("leaderboard --variant colors")).toMatch(/^rank +player +skill +mean /);
  expect(await say("leaderboard --variant colors --rank-by Mean")).toMatch(
    /^rank +player +mean +skill /,
  );
  expect(JSON.parse(await say("leaderboard --variant colors --format json")).rankBy).toBe("skill");
  await say("admin new-term --yes");
  expect(await players("variant=colors")).toEqual([]);
});

test("the server's settings and spending are shown", async () => {
  expect(await say("admin settings")).toContain("GAME_LIFETIME_SECONDS=7200\n");
  expect(await say("admin spending")).toMatch(/of 50,000 units spent/);
});

test.each([
  [[40, 20, 20, 0], 0],
  [[3, 3, 3, 3, 3, 3], 1],
])("sweeps that leave %j pending end with status %i", async (counts, status) => {
  const left = [...counts];
  const url = await proxyTo(server, () => Response.json({ pending: left.shift() }));
  expect((await attempt("admin sweep", { url })).status).toBe(status);
  expect(left).toEqual([]);
});
