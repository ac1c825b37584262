// The local server as a process: its folder, its runtime, and how it ends.
import { chmodSync, mkdtempSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { withDatabase } from "../../../src/cli/hosting/local/sqlite.ts";
import { QUIET_ENV, WRANGLER_BIN } from "../../../src/cli/hosting/wrangler.ts";
import { mastermind, run, scratch, scratchFile } from "../../support/command.ts";
import { ADMIN_TOKEN, freePort, LocalServer, MASTERMIND_BIN } from "../../support/local-server.ts";

async function started(flags, by) {
  const server = new LocalServer(flags, by);
  onTestFinished(() => server.dispose());
  return server.start();
}

const say = async ({ url }, path) => (await fetch(`${url}/himastermind/${path}`)).text();
const serveOn = async (folder) =>
  mastermind(`serve --port ${await freePort()} --persist-to`, { args: [folder] });

async function runtimesBelow(pid) {
  const { stdout } = await run("ps", ["-A", "-o", "pid=,ppid=,comm="]);
  const processes = stdout
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const below = (parent) =>
    processes.filter(([, ppid]) => ppid === parent).flatMap((child) => [child, ...below(child[0])]);
  return below(String(pid))
    .filter(([, , name]) => name === "workerd")
    .map(([id]) => id);
}

const isRunning = async (pids) =>
  /^[^Z]/m.test((await run("ps", ["-o", "stat=", "-p", pids.join()])).stdout.trim());

test.each([
  ["straight on the runtime", []],
  ["through wrangler", ["--minify"]],
])("served %s, a folder takes one server, and kill -9 frees it", async (_, flags) => {
  const server = await started(flags);
  const id = await say(server, "newgame/Bot?secret=126588");
  await say(server, `play/${id}/123456`);

  const link = join(mkdtempSync(join(scratch, "link-")), "data");
  symlinkSync(server.folder, link);
  expect(await serveOn(link)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already using"),
  });

  const runtimes = await runtimesBelow(server.pid);
  expect(await isRunning(runtimes)).toBe(true);
  process.kill(server.pid, "SIGKILL");
  await expect.poll(() => isRunning(runtimes)).toBe(false);
  await server.start();
  expect(await say(server, `play/${id}/126588`)).toMatch(/^6 0 2 /);
});

test("plain wrangler dev serves the one-file command, and shares its folder with no other", async () => {
  const plain = await started([], "wrangler");
  const command = scratchFile(
    "mastermind.mjs",
    await (await fetch(`${plain.url}/mastermind.mjs`)).text(),
  );
  expect((await run(process.execPath, [command, "--help"])).stdout).toContain("judge");
  expect((await serveOn(plain.folder)).stderr).toContain("already using");

  const { folder } = await started();
  const dev = [WRANGLER_BIN, "dev", "--port", String(await freePort()), "--persist-to", folder];
  const refused = await run(process.execPath, dev, { env: QUIET_ENV, timeout: 60_000 });
  expect([refused.status, refused.stdout + refused.stderr]).toEqual([
    1,
    expect.stringContaining("already using"),
  ]);
});

test("a read-only folder is named as the cause", async () => {
  const folder = mkdtempSync(join(scratch, "read-only-"));
  chmodSync(folder, 0o555);
  const asUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
  const [file, ...args] = [
    ...asUser,
    process.execPath,
    MASTERMIND_BIN,
    "serve",
    "--persist-to",
    folder,
  ];
  expect((await run(file, args, { timeout: 30_000 })).stderr).toMatch(
    /^error: cannot write to .*read-only for you/,
  );
});

test("after a chunked body is refused as too large, the next guess counts once", async () => {
  const server = await started();
  const id = await say(server, "newgame/Bot?secret=126588");
  for (const [index, size] of [600_000, 3_000_000, 40_000_000, 600_000].entries()) {
    const body = new Blob([new Uint8Array(size)]).stream();
    const refused = await fetch(`${server.url}/api/v1/matches`, {
      method: "POST",
      body,
      duplex: "half",
    });
    expect([refused.status, (await refused.json()).error.code]).toEqual([413, "too_large"]);
    expect(await say(server, `play/${id}/123456`)).toMatch(`2 2 ${index + 1} `);
  }
});

/** Changes the data of a stopped server. */
async function tamper({ folder }, files, sql) {
  const [file] = readdirSync(folder, { recursive: true }).filter((path) => files.test(path));
  await withDatabase(join(folder, file), (db) => db.exec(sql));
}

test("a start sweeps up a match whose alarm was lost", async () => {
  const server = await started();
  await say(server, "newgame/Bot");
  await server.kill();
  const overdue = "UPDATE matches SET id = 'GONE0000', expires_at = '2020-01-01T00:00:00.000Z'";
  await tamper(server, /D1DatabaseObject.\w{64}\.sqlite$/, overdue);
  await server.start();
  const headers = { Authorization: `Bearer ${ADMIN_TOKEN}` };
  const read = async () =>
    (await fetch(`${server.url}/api/v1/players/Bot/matches`, { headers })).json();
  await expect
    .poll(read)
    .toMatchObject({ matches: [{ id: "GONE0000", status: expect.not.stringMatching("live") }] });
});

test("with few open files, a flood of games and then their backlog are both survived", async () => {
  const server = new LocalServer();
  onTestFinished(() => server.dispose());
  server.openFiles = 512;
  await server.start();
  const start = () => say(server, "newgame/Bot?secret=126588").catch(() => "");
  const ids = [];
  while (ids.length < 220) {
    const replies = await Promise.all(Array.from({ length: 10 }, start));
    ids.push(...replies.filter((reply) => /^\w{8}$/.test(reply)));
  }

  await server.kill();
  await tamper(
    server,
    /MatchObject.metadata\.sqlite$/,
    "UPDATE _cf_ALARM SET scheduled_time = 1e18",
  );
  const logged = server.log.length;
  await server.start();
  for (const id of ids.slice(-20))
    expect(await say(server, `play/${id}/126588`)).toMatch(/^6 0 1 /);
  expect(server.log.slice(logged)).not.toContain("restarting");
});
