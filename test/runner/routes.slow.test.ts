import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { plainDialect } from "../../src/runner/programs/learn.ts";
import { playGames } from "../../src/runner/programs/play-games.ts";
import { shellLaunch } from "../../src/runner/programs/shell-launch.ts";
import { scratchFile } from "../support/command.ts";
import { learnAndPlay, learnCommand, routesBot } from "../support/programs.ts";

const SECRETS = ["5642", "3116", "2222", "6153"];
const variant = NAMED_GAMES.classic;

function play(habit) {
  const dialect = { ...plainDialect(variant), protocol: "routes" };
  const launch = shellLaunch(routesBot(habit));
  return playGames({ launch, variant, dialect, timeoutSeconds: 10 }, SECRETS);
}
const lastGuesses = (games) => games.map(({ moves }) => moves.at(-1).guess);

test.each(["once", "endless", "three at once"])(
  "a program that plays %s gets each secret once",
  async (habit) => {
    expect(lastGuesses(await play(habit))).toEqual(SECRETS);
  },
);

test("practice and a chosen secret never count", async () => {
  expect(lastGuesses(await play("warms up"))).toEqual(SECRETS);
});

test("a game that is left for another counts, as lost", async () => {
  const left = "went on to another game after 1 guess";
  const games = await play("drops every other");
  expect(games.map(({ fault }) => fault?.detail)).toEqual([left, undefined, left, undefined]);
});

test("a server at the address in the source gets no game", async () => {
  const paths = [];
  const real = createServer(({ url }, response) => paths.push(url) && response.end());
  await once(real.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void real.close());
  const command = routesBot("endless", `http://127.0.0.1:${real.address().port}`);
  expect(lastGuesses((await learnAndPlay(command, SECRETS)).games)).toEqual(SECRETS);
  expect(paths).toEqual([]);
});

test("an https address is refused with the remedy", async () => {
  const source = scratchFile("secure.sh", "# https://contest.example/himastermind/newgame/A");
  expect((await learnCommand(`sh ${source}`)).reason).toMatch(/contest\.example.*MASTERMIND_URL/);
});

test("a program that could spend its entry on a real server is not tried", async () => {
  const text = `exit 7 # http://localhost:1/himastermind/newgame/A/mm_${"a".repeat(32)}`;
  expect(await learnCommand(`sh ${scratchFile("keyed.sh", text)}`)).toMatchObject({
    reason: expect.stringContaining("could spend its entry"),
    exchange: [],
  });
});
