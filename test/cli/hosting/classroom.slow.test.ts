import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { mastermind, scratch, scratchFile } from "../../support/command.ts";
import { freePort } from "../../support/local-server.ts";

const folder = mkdtempSync(join(scratch, "classroom-"));

/** On loopback, so that no test listens on a real network. Resolves to how to stop it. */
async function serve(flags, data = folder) {
  const serving = mastermind(`serve --ip 127.0.0.1 ${flags} --persist-to`, { args: [data] });
  const stop = () => {
    serving.child.kill("SIGKILL");
    return serving;
  };
  onTestFinished(stop);
  await Promise.race([
    new Promise((ready) =>
      serving.child.stdout.on("data", (text) => text.includes("Ready on") && ready()),
    ),
    serving.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);
  return stop;
}

test("a classroom restarts as it was, and admin finds it from any folder", async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const get = async (path) => (await fetch(url + path)).text();
  const admin = (line) => mastermind(`admin ${line}`, { cwd: scratch });

  let stop = await serve(`--classroom --port ${port} --var REGISTRATION:closed`);
  scratchFile("names.txt", "Bot1\n");
  const [, key] = /Bot1,(\w+)/.exec((await admin("keys names.txt")).stdout);
  expect((await stop()).stdout).toContain(`Give out this address: ${url}`);

  stop = await serve("--classroom");
  expect(await get("/himastermind/newgame/Stranger")).toMatch(/^ERROR forbidden/);
  expect(await get(`/himastermind/newgame/Bot1/${key}`)).toMatch(/^\w{8}$/);
  expect(await admin("matches Bot1")).toMatchObject({ status: 0 });
  for (const path of ["explorer", "handler/scheduled", "platform-proxy"]) {
    expect(await get(`/cdn-cgi/${path}`)).toMatch(/^ERROR not_found/);
  }
  await stop();

  stop = await serve(`--port ${port}`);
  expect(await admin("matches Bot1")).toMatchObject({ status: 0 });
  expect((await stop()).stdout).toContain("Without --classroom");
});

test("a plain server keeps a token too, which admin finds", async () => {
  const data = mkdtempSync(join(scratch, "plain-"));
  const stop = await serve(`--port ${await freePort()}`, data);
  expect((await mastermind("admin players")).stdout).toBe("No players yet.\n");
  expect((await mastermind("leaderboard")).stdout).toContain("No ranked games");
  await stop();
  expect((await mastermind("admin players")).stderr).toContain("needs the admin token");
});

test("a classroom takes no flag that could open wrangler's own ports", async () => {
  const { status, stderr } = await mastermind("serve --classroom --inspector-ip 127.0.0.1");
  expect([status, stderr]).toEqual([1, expect.stringContaining("does not go with --inspector-ip")]);
});
