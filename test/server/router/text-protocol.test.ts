import { describe, expect, test } from "vitest";
import { newgame, play, resign, send, startGame, startMatch } from "../../support/http.ts";
import {
  archived,
  dumpDatabase,
  inspect,
  query,
  secretsOf,
  skipAhead,
} from "../../support/storage.ts";

const KNOWN = "Bot?secret=126588";

test("a bot plays a whole game, and the organizer reads it in SQL", async () => {
  skipAhead(0);
  const id = await startGame("MazingerZ/1235678?secret=126588");
  skipAhead(3999);
  const first = await play(id, "123456");
  expect(first.text).toBe("2 2 1 3");
  expect(Object.fromEntries(first.headers)).toMatchObject({
    "content-type": "text/plain; charset=UTF-8",
    "cache-control": "no-store",
    "access-control-allow-origin": "*",
  });
  expect((await play(id, "126544")).text).toBe("4 0 2 3");
  expect((await play(id, "126588")).text).toBe("6 0 3 3");

  await archived(id);
  const iso = expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]{12}Z$/);
  expect(await query("SELECT name, created_at FROM players")).toEqual([
    { name: "MazingerZ", created_at: iso },
  ]);
  expect(await query("SELECT * FROM games")).toEqual([
    {
      id,
      number: 1,
      player: "MazingerZ",
      variant: "digits",
      event: null,
      ranked: 0,
      status: "won",
      secret: "126588",
      guess_count: 3,
      score: 3,
      started_at: iso,
      ended_at: iso,
      elapsed_ms: 3999,
      practice: 1,
      void_reason: null,
      sha256: null,
      luck: null,
      hidden: 0,
    },
  ]);
  const common = {
    game_id: id,
    game_number: 1,
    player: "MazingerZ",
    elapsed_ms: 3999,
    pegs: null,
    event: null,
  };
  expect(await query("SELECT * FROM guesses")).toEqual([
    { ...common, turn: 1, guess: "123456", right_position: 2, wrong_position: 2 },
    { ...common, turn: 2, guess: "126544", right_position: 4, wrong_position: 0 },
    { ...common, turn: 3, guess: "126588", right_position: 6, wrong_position: 0 },
  ]);
});

test("a game is in history from its start, without its secret", async () => {
  const id = await startGame();
  expect(await query("SELECT id, status, secret, guess_count, ranked FROM games")).toEqual([
    { id, status: "live", secret: null, guess_count: 0, ranked: 0 },
  ]);
});

test("leading zeros survive, and colors answer with pegs in either case", async () => {
  const zeros = await startGame("Bot?secret=001200");
  expect((await play(zeros, "001200")).text).toMatch(/^6 0 1 \d+$/);
  await archived(zeros);
  expect(await query("SELECT secret, guess FROM games, guesses")).toEqual([
    { secret: "001200", guess: "001200" },
  ]);

  const colors = await startGame("Bot?variant=COLORS&secret=rbgo");
  expect((await play(colors, "vogy")).text).toMatch(/^_WR_ 1 \d+$/);
});

test("case, blanks, spare slashes and unknown options make no difference", async () => {
  const id = await startGame("%20MyBot%0D%0A/?secret=126588&_=123&PRACTICE=True");
  await startGame("mybot/");
  expect((await play(`${id.toLowerCase()}%0A`, "%20123456%0D/%0A")).text).toMatch(/^2 2 1 /);
  expect((await send(`//himastermind/play/${id}/123456/`)).text).toMatch(/^2 2 2 /);
  expect(await query("SELECT player, practice FROM games ORDER BY practice")).toEqual([
    { player: "MyBot", practice: 0 },
    { player: "MyBot", practice: 1 },
  ]);
});

test("one player has many games at once, each with its own secret and count", async () => {
  const ids = await Promise.all(Array.from({ length: 25 }, () => startGame()));
  const secrets = (await Promise.all(ids.map(secretsOf))).flat();
  expect(new Set(secrets).size).toBeGreaterThan(20);
  const replies = await Promise.all(ids.map((id, index) => play(id, secrets[index])));
  for (const { text } of replies) expect(text).toMatch(/^6 0 1 /);
  await Promise.all(ids.map(archived));
  expect(await query("SELECT games, wins FROM leaderboard")).toEqual([{ games: 25, wins: 25 }]);
});

test("guesses that race at one game each get their own count, up to the cap", async () => {
  const id = await startGame(KNOWN);
  const replies = await Promise.all(Array.from({ length: 110 }, () => play(id, "000000")));
  const counts = replies
    .filter(({ status }) => status === 200)
    .map(({ text }) => Number(text.split(" ")[2]));
  expect(counts.sort((a, b) => a - b)).toEqual(
    Array.from({ length: 100 }, (_, index) => index + 1),
  );
  expect(replies.filter(({ code }) => code === "game_over")).toHaveLength(10);
  await archived(id);
  expect(await query("SELECT status, guess_count FROM games")).toEqual([
    { status: "lost", guess_count: 100 },
  ]);
});

test("a resent guess with its turn counts once", async () => {
  const id = await startGame(KNOWN);
  const { text } = await play(id, "123456?turn=1");
  skipAhead(5000);
  await play(id, "111111?turn=2");
  expect((await play(id, "123456?turn=1")).text).toBe(text);
  expect(await play(id, "222222?turn=2")).toMatchObject({ status: 409, code: "wrong_turn" });
  expect((await play(id, "222222?turn=4")).message).toContain("the next turn is 3");
  expect((await play(id, "111111")).text).toMatch(/^1 0 3 /);
});

test("an ended game repeats its win and its turns, and otherwise tells its secret", async () => {
  const id = await startGame(KNOWN);
  const [first, win] = [await play(id, "123456"), await play(id, "126588")];
  await archived(id);
  skipAhead(9000);
  expect((await play(id, "126588")).text).toBe(win.text);
  expect((await play(id, "123456?turn=1")).text).toBe(first.text);
  for (const rest of ["123456", "999999?turn=1", "junk"]) {
    expect(await play(id, rest)).toMatchObject({
      status: 409,
      code: "game_over",
      message: expect.stringMatching(/won after 2 guesses.*126588/),
    });
  }
});

test("the secret of a resigned game wins nothing", async () => {
  const id = await startGame(KNOWN);
  await resign(id);
  expect((await play(id, "126588")).message).toMatch(/resigned.*126588/);
});

test.each([
  [{ method: "HEAD" }, 405],
  [{ method: "POST" }, 405],
  [{ method: "OPTIONS" }, 204],
  [{ headers: { "Sec-Purpose": "prefetch;prerender" } }, 400],
])("%j starts no game and spends no guess", async (options, status) => {
  const id = await startGame(KNOWN);
  expect((await newgame("Other", options)).status).toBe(status);
  expect((await play(id, "123456", options)).status).toBe(status);
  expect(await query("SELECT id FROM games")).toHaveLength(1);
  expect((await play(id, "123456")).text).toMatch(/^2 2 1 /);
});

test("bad input gets a coded refusal on one line, and changes nothing", async () => {
  const id = await startGame(KNOWN);
  const match = await startMatch({ games: 2 });
  const long = "a".repeat(15_000);
  const cases = {
    invalid_name: [
      "",
      "my%20bot",
      "my_bot",
      "a".repeat(65),
      long,
      "%E0%A4%A",
      "%",
      "%00",
      "a%0Ab",
      "Zo%C3%AB",
      "a%2Fb",
    ].map((name) => `newgame/${name}`),
    invalid_guess: [
      "",
      "12345",
      "1234567",
      "12345a",
      "-12345",
      "%ZZ",
      long,
      "12%0A3456",
      "%F0%9F%98%80",
    ].map((guess) => `play/${id}/${guess}`),
    unknown_game: ["AAAAAAAA", "short", long, "%", "AAAAAAA%C5%BF"].map(
      (other) => `play/${other}/123456`,
    ),
    invalid_request: [
      ...[
        "variant=chess",
        "variant=",
        "variant=constructor",
        "practice=maybe",
        "secret=12",
        "secret=",
        "event=",
        "event=a%20b",
        "event=final&practice=true",
        "event=final&secret=123456",
        "variant=digits&variant=colors",
      ].map((option) => `newgame/Bot?${option}`),
      ...["0", "-1", "1.5", "one", "", "9".repeat(30)].map(
        (number) => `play/${id}/123456?turn=${number}`,
      ),
      `play/${match}/123456`,
      "play",
    ],
    not_found: ["", "new", `play/${id}/123456/more`, "newgame/Bot?event=none", "%0A%0A/x%0Ay"],
  };
  const before = [await dumpDatabase(), await inspect(id)];
  for (const [code, paths] of Object.entries(cases)) {
    for (const path of paths) {
      const reply = await send(`/himastermind/${path}`);
      expect([path, reply.code, Math.floor(reply.status / 100)]).toEqual([path, code, 4]);
      expect(reply.text.length).toBeLessThan(250);
      expect(reply.headers.get("Cache-Control")).toBe("no-store");
    }
  }
  expect([await dumpDatabase(), await inspect(id)]).toEqual(before);
  expect(await inspect("AAAAAAAA")).toEqual({ values: [], alarm: null });
});

test("a path that is nearly right is told the right form", async () => {
  expect((await send("/himastermind/newgame")).message).toContain("/himastermind/newgame/{name}");
  expect((await send("/himastermind/play/AAAAAAAA")).message).toContain("/play/{id}/{guess}");
  expect((await send("/newgame/Bot")).message).toContain("/himastermind/newgame/{name}");
});

describe("settings", () => {
  test("choose the variant and the short reply", async () => {
    const settings = { DEFAULT_VARIANT: "Classic", PLAY_REPLY: "three" };
    const id = await startGame("Bot?secret=1234", { settings });
    expect((await play(id, "1122", { settings })).text).toMatch(/^1 1 \d+$/);
  });

  test.each([
    ["DEFAULT_VARIANT", "chess"],
    ["PLAY_REPLY", "3"],
    ["GAME_LIFETIME_SECONDS", "0"],
    ["GAME_LIFETIME_SECONDS", 1.5],
    ["GAME_LIFETIME_SECONDS", "9".repeat(20)],
    ["REGISTRATION", ""],
    ["DAILY_BUDGET", "-1"],
  ])("%s = %j is reported by name", async (name, value) => {
    const reply = await newgame("Bot", { settings: { [name]: value } });
    expect(reply).toMatchObject({ status: 503, message: expect.stringContaining(name) });
  });

  test("a slip in a setting that a guess does not use stops no live game", async () => {
    const id = await startGame();
    expect((await play(id, "123456", { settings: { DAILY_BUDGET: "lots" } })).status).toBe(200);
  });
});
