import { expect, test } from "vitest";
import { mastermind, serverForThisFile } from "../support/command.ts";
import { crashOnce, enterEvent, progressIn } from "../support/entries.ts";
import { consoleBot, routesBot } from "../support/programs.ts";

const server = serverForThisFile();

async function enter(name, terms) {
  return `--name ${name} --event ${name} --key ${await enterEvent(server, name, terms)}`;
}

test("a program that repeats itself resumes its match at no cost", async () => {
  const flags = `${await enter("steady", { games: 6 })} --match-size 3`;
  const again = await crashOnce(server, flags, "/turns", 2, ["--exec", consoleBot("lines")]);
  expect(await progressIn(server, "steady")).toMatchObject({ started: 3, ended: 0 });
  const { stdout, stderr } = await again();
  expect(stderr).toContain("Resuming");
  expect(stderr).not.toContain("costs");
  expect(stdout).toContain("6 games, 6 won");
});

test("a program that guesses at random risks as few games as the event allows, and says so", async () => {
  const flags = await enter("moody", { games: 6, minMatch: 2 });
  const again = await crashOnce(server, flags, "/turns", 1, ["--exec", consoleBot("random")]);
  expect(await progressIn(server, "moody")).toMatchObject({ started: 2, ended: 0 });
  expect((await again()).stderr).toMatch(/resuming costs up to 1 guess in each of [12] unfinished/);
  await expect.poll(() => progressIn(server, "moody")).toMatchObject({ started: 6, ended: 6 });
});

test.each([
  ["single", "endless", 1],
  ["together", "three at once", 3],
  ["short", "three fields", 3],
])("%s: a two-route program (%s) is relayed to matches of %i", async (name, habit, minMatch) => {
  const flags = await enter(name, { games: 3, minMatch });
  const args = ["--exec", routesBot(habit)];
  const { stdout } = await mastermind(`bot --url ${server.url} ${flags}`, { args });
  expect(stdout).toContain("3 games, 3 won");
  await expect.poll(() => progressIn(server, name)).toMatchObject({ started: 3, ended: 3 });
});
