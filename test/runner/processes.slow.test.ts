import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { ConsolePlayer } from "../../src/runner/console/console-player.ts";
import { playConsoleGame } from "../../src/runner/console/play-console.ts";
import { plainDialect } from "../../src/runner/programs/learn.ts";
import { playGames } from "../../src/runner/programs/play-games.ts";
import { shellLaunch } from "../../src/runner/programs/shell-launch.ts";
import { mastermind, run, scratch, scratchFile } from "../support/command.ts";
import { freePort } from "../support/local-server.ts";
import { consoleBot, learnAndPlay, learnCommand } from "../support/programs.ts";

test.each([
  ["perl", 'print "Guess: $_\\n" and <STDIN> for 1111, 2222;'],
  ["ruby", "[1111, 2222].each { |code| puts code; sleep 0.05; gets }"],
  ["python3", "import sys\nfor code in 1111, 2222: print(code); sys.stdin.readline()"],
])("%s holds no guess back in a buffer", async (language, source) => {
  const command = `${language} ${scratchFile(`buffered.${language}`, source)}`;
  const { games } = await learnAndPlay(command, ["2222"], { given: { feedback: "{right}" } });
  expect(games[0].moves).toMatchObject([{ guess: "1111" }, { guess: "2222" }]);
});

test("a program that answers at once is never taken for one that waits", async () => {
  const counter = 'import sys\nfor code in range(100): print("%06d" % code); sys.stdin.readline()';
  const launch = shellLaunch(`exec python3 ${scratchFile("counter.py", counter)}`);
  const variant = NAMED_GAMES.digits;
  const program = { launch, variant, timeoutSeconds: 10, dialect: plainDialect(variant) };
  // With a trial's limits, because a game that counts would take a second look.
  const limits = { seconds: 10, isStuck: () => false };
  for (let game = 0; game < 100; game++) {
    const player = new ConsolePlayer(program, limits);
    expect((await playConsoleGame(player, variant, () => "000098")).fault).toBeUndefined();
  }
});

const withReaderThread = (pause) => `import queue, sys, threading, time
lines = queue.Queue()
threading.Thread(target=lambda: [lines.put(line) for line in sys.stdin], daemon=True).start()
for code in 1111, 2222: print(code); lines.get(); ${pause}`;

test.each(["time.sleep(0.7)", "threading.Event().wait(0.1)"])(
  "one thread may read while another pauses by %s",
  async (pause) => {
    const command = `python3 ${scratchFile("threads.py", withReaderThread(pause))}`;
    const [launch, variant] = [shellLaunch(command), NAMED_GAMES.classic];
    const program = { launch, variant, timeoutSeconds: 10, dialect: plainDialect(variant) };
    expect((await playGames(program, ["2222"]))[0].fault).toBeUndefined();
  },
);

test.each(["SIGINT", "SIGQUIT", "SIGTERM"])("%s leaves no program running", async (signal) => {
  const file = join(scratch, signal);
  const running = mastermind("bot --exec", { args: [`echo $$ > ${file}; exec sleep 600`] });
  await expect.poll(() => existsSync(file) && readFileSync(file, "utf8")).toMatch(/\d\n/);
  running.child.kill(signal);
  expect((await running).status).toBe(130);
  const pid = readFileSync(file, "utf8").trim();
  await expect
    .poll(async () => (await run("ps", ["-o", "stat=", "-p", pid])).stdout)
    .toMatch(/^(Z|$)/);
});

test("with too few open files, the command stops with the remedy", async () => {
  const bot = `node bin/mastermind.js bot --variant classic --games 2 --exec "${consoleBot("plain")}"`;
  const { status, stderr } = await run("sh", ["-c", `ulimit -n 24; exec ${bot}`]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*ulimit -n.*\n$/m)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("programs that heed no setting take turns at the port in their source", async () => {
  const address = `http://localhost:${await freePort()}`;
  const source = readFileSync("test/support/routes-bot.mjs", "utf8")
    .replace("process.env.MASTERMIND_URL", JSON.stringify(address))
    .replace("./classic.mjs", join(process.cwd(), "test/support/classic.mjs"));
  const { program } = await learnCommand(
    `NODE_OPTIONS= node ${scratchFile("fixed.mjs", source)} endless`,
  );
  const batches = [["1234", "5642"], ["3116"], ["2222", "6153"]];
  const played = await Promise.all(batches.map((secrets) => playGames(program, secrets)));
  expect(played.map((games) => games.map(({ moves }) => moves.at(-1).guess))).toEqual(batches);
});
