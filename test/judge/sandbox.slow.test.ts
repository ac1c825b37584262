import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { build } from "../../src/judge/build/build.ts";
import { findCandidates } from "../../src/judge/languages/candidates.ts";
import { Sandbox } from "../../src/judge/sandbox/bubblewrap.ts";
import { probeSandbox } from "../../src/judge/sandbox/probe.ts";
import { watchSandboxes } from "../../src/judge/sandbox/watchdog.ts";
import { run } from "../support/command.ts";
import { contentsOf, folderOf } from "../support/submissions.ts";

const abilities = probeSandbox(folderOf({}));

async function built(files, lacking) {
  const contents = await contentsOf(folderOf(files));
  const way = { recipe: findCandidates(contents.sources)[0].recipes[0], runIn: "." };
  const sandbox = new Sandbox(folderOf({}), [], { ...abilities, ...lacking });
  return build(contents, way, folderOf({}), sandbox);
}

function start({ sandbox, argv, env }, routes) {
  const [file, ...args] = sandbox(argv, { files: [], routes });
  return run(
    "env",
    [
      "-i",
      ...Object.entries(env)
        .filter(([, value]) => value)
        .map((pair) => pair.join("=")),
      file,
      ...args,
    ],
    { detached: true },
  );
}

const outputOf = async (files, routes) => {
  const { stdout, stderr } = await start(await built(files), routes);
  return stdout + stderr;
};

async function serverSaying(text, address) {
  const server = createServer((socket) => socket.end(text)).listen(address);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return server.address();
}

it("shows a program and its build none of the organizer's files or environment", async () => {
  vi.stubEnv("MASTERMIND_ADMIN_TOKEN", "the-token");
  const marks = join(folderOf({ "marks.txt": "the-marks" }), "marks.txt");
  const look = `cat ${marks}; env; touch ${marks}.new`;
  const output = await outputOf({ "a.sh": look });
  expect(output).toContain("No such file");
  expect(output).not.toMatch(/the-marks|the-token/);

  const failure = await built({ "a.c": "", Makefile: `all:\n\t${look}` }).catch((error) => error);
  expect(failure.log).toContain("No such file");
  expect(failure.log).not.toMatch(/the-marks|the-token/);
  expect(existsSync(`${marks}.new`)).toBe(false);
});

it("shows a toolchain in the home, and not what lies beside it or is hidden inside it", async () => {
  const home = folderOf({
    "tool/lib/part": "part",
    "tool/lib/class/a.py": "entry",
    "tool/token": "token",
  });
  const cell = { folder: folderOf({}), toolchains: [join(home, "tool/lib")] };
  const hiding = new Sandbox(folderOf({}), [home, join(home, "tool/lib/class")], abilities);
  const [file, ...args] = hiding.forBuild(cell, ["find", home, "-type", "f"], "/");
  expect((await run(file, args)).stdout).toBe(`${home}/tool/lib/part\n`);
});

it("has no network, but for the bridge to the runner's socket", async () => {
  const { port } = await serverSaying("outside", { host: "127.0.0.1", port: 0 });
  const socket = await serverSaying("runner", join(folderOf({}), "routes"));
  const call = (host) => ({ "a.sh": `cat </dev/tcp/${host}/${port}` });
  expect(await outputOf(call("127.0.0.1"))).toContain("Connection refused");
  const routes = { socket, addresses: [{ host: "contest.invalid", port }] };
  expect(await outputOf(call("contest.invalid"), routes)).toBe("runner");
});

it("gives each game the files as they were built", async () => {
  const launch = await built({ "a.sh": "ls . /tmp; touch left /tmp/left" });
  await start(launch);
  expect((await start(launch)).stdout).not.toContain("left");
  expect(readdirSync(launch.cwd)).toEqual(["a.sh"]);
});

it.each([
  ["memory", { "a.py": "bytearray(2100 * 2**20)" }, "MemoryError"],
  ["disk", { "a.sh": "for n in 1 2; do head -c 150M /dev/zero >$n; done" }, "No space left"],
  [
    "processes",
    { "a.py": "import subprocess\nfor _ in range(600): subprocess.Popen(['sleep', '60'])" },
    "temporarily unavailable",
  ],
])("limits %s", async (_, files, complaint) => {
  expect(await outputOf(files)).toContain(complaint);
});

it("ends a program whose processes pass the limit on memory between them", async () => {
  watchSandboxes(abilities);
  const script = "import os, time\nos.fork()\nheld = b'x' * 1100 * 2**20\ntime.sleep(60)";
  const running = start(await built({ "a.py": script }));
  await running;
  expect(running.child.signalCode).toBe("SIGKILL");
});

it("ends a game that fills the disk, where bubblewrap is too old to limit it", async () => {
  const old = { canLimitDisk: false };
  watchSandboxes(old);
  const script = "for n in 1 2; do head -c 150M /dev/zero >$n; done; sleep 60";
  const running = start(await built({ "a.sh": script }, old));
  await running;
  expect(running.child.spawnargs).not.toContain("--size");
  expect(running.child.signalCode).toBe("SIGKILL");
});

it("ends a build that fills the disk", async () => {
  const Makefile = "all:\n\tfor n in 1 2; do truncate -s 150M $$n; done; sleep 60";
  await expect(built({ "a.c": "", Makefile })).rejects.toThrow("wrote over 256 MB");
});
