import { expect, test } from "vitest";
import { record } from "../../support/games.ts";
import {
  ADMIN,
  admin,
  api,
  issueKeys,
  newgame,
  openEvent,
  play,
  send,
  standings,
  startGame,
  startMatch,
  turn,
} from "../../support/http.ts";
import { captureLog, dumpDatabase, fireAlarm, query, secretsOf } from "../../support/storage.ts";

const claim = (name, options) => api("/players", { body: { name }, ...options });
const OTHER_KEY = `mm_${"0".repeat(32)}`;

test("a rival cannot start under a claimed name, in any letter case", async () => {
  const { json } = await claim("Ada");
  expect(json).toEqual({ name: "Ada", key: expect.stringMatching(/^mm_[0-9a-f]{32}$/) });
  for (const name of ["Ada", "ADA", "ada?practice=true", "aDa/1235678"]) {
    expect(await newgame(name)).toMatchObject({ status: 401, code: "key_required" });
    expect(await newgame(name, { key: OTHER_KEY })).toMatchObject({
      status: 401,
      code: "wrong_key",
    });
  }
  expect((await api("/matches", { body: { player: "ADA", games: 2 } })).code).toBe("key_required");
  expect((await claim("ADA")).code).toBe("name_taken");
  expect(await query("SELECT id FROM matches")).toEqual([]);

  await startGame("ada", { key: json.key });
  await startGame(`Ada/${json.key.toUpperCase()}`);
});

test("a key with an unclaimed name is wrong, and an empty one is none", async () => {
  expect((await newgame(`Typo/${OTHER_KEY}`)).code).toBe("wrong_key");
  expect((await newgame("Bot", { headers: { Authorization: OTHER_KEY } })).message).toContain(
    "Bearer",
  );
  expect(await query("SELECT name FROM players")).toEqual([]);
  await startGame("Bot", { headers: { Authorization: "Bearer " } });
});

test("of many who race for a name, one gets it", async () => {
  const replies = await Promise.all(Array.from({ length: 10 }, () => claim("Ada")));
  const winners = replies.filter(({ status }) => status === 201);
  expect(winners).toHaveLength(1);
  await startGame("Ada", { key: winners[0].json.key });
});

test("only the organizer can claim a name with ranked games", async () => {
  await record("Ended", [3]);
  await startGame("Playing");
  await record("Practised", [3], { practice: true });
  expect((await claim("ended")).code).toBe("name_taken");
  expect((await claim("playing")).code).toBe("name_taken");
  expect((await claim("practised")).json.name).toBe("Practised");
  await startGame("Ended", { key: (await issueKeys("ENDED")).Ended });
});

test("an issued key replaces the old one, and a bad list issues none", async () => {
  const old = (await claim("Ada")).json.key;
  expect((await admin("/keys", { names: ["Ada", "b b"] })).message).toContain("names[1]");
  expect((await admin("/keys", { names: ["Ada", "ADA"] })).message).toContain("twice");
  await startGame("Ada", { key: old });

  const keys = await issueKeys("Ada", ...Array.from({ length: 999 }, (_, index) => `Bot${index}`));
  expect((await newgame("Ada", { key: old })).code).toBe("wrong_key");
  await startGame("Bot998", { key: keys.Bot998 });
});

test("closed registration admits only issued names", async () => {
  const settings = { REGISTRATION: "closed" };
  const own = (await claim("Own")).json.key;
  const { Ada } = await issueKeys("Ada");
  expect(await newgame("New", { settings })).toMatchObject({ status: 403, code: "forbidden" });
  expect((await newgame("Own", { settings, key: own })).code).toBe("forbidden");
  expect((await claim("New", { settings })).code).toBe("forbidden");
  await startGame("Ada", { settings, key: Ada });
});

test("the organizer's routes need the token, and are off without one", async () => {
  const { paths } = (await api("/openapi.json")).json;
  const routes = Object.entries(paths)
    .filter(([path]) => path.includes("/admin/"))
    .flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => [path, method.toUpperCase()]),
    );
  expect(routes).toHaveLength(19);
  for (const [path, method] of routes) {
    expect((await send(path, { method })).code).toBe("key_required");
    expect((await send(path, { method, key: `${ADMIN}x` })).code).toBe("wrong_key");
    for (const ADMIN_TOKEN of [undefined, ""]) {
      expect((await send(path, { method, key: "undefined", settings: { ADMIN_TOKEN } })).code).toBe(
        "not_found",
      );
    }
  }
});

test("a player has totals and a histogram for each variant", async () => {
  await record("Ada", [2, 2, 4, -2]);
  await record("Ada", [3], { variant: "classic" });
  expect((await api("/players/ADA")).json).toMatchObject({
    name: "Ada",
    claimed: false,
    totals: [
      { variant: "classic", event: null, games: 1, mean: 3, high: null, histogram: { 3: 1 } },
      { variant: "digits", games: 4, wins: 3, mean: 9.5, histogram: { 2: 2, 4: 1 } },
    ],
  });
});

test("matches are paged newest first, and live ones need the key or the token", async () => {
  const { Ada: key } = await issueKeys("Ada");
  const ended = [];
  for (let count = 0; count < 5; count++) ended.unshift(await record("Ada", [1], { key }));
  const live = await startGame("Ada", { key });

  const listAll = async (options) => {
    const ids = [];
    for (let cursor = ""; cursor !== null; ) {
      const { json } = await api(`/players/ada/matches?limit=2&cursor=${cursor}`, options);
      ids.push(...json.matches.map(({ id }) => id));
      cursor = json.next;
    }
    return ids;
  };
  expect(await listAll()).toEqual(ended);
  expect(await listAll({ key })).toEqual([live, ...ended]);
  expect(await listAll({ key: ADMIN })).toEqual([live, ...ended]);
  expect((await api("/players/Ada/matches", { key: OTHER_KEY })).code).toBe("wrong_key");
  expect((await api("/players/Ada/matches?cursor=junk")).code).toBe("invalid_request");
});

test("a name's new owner is not shown the live IDs of whoever played under it before", async () => {
  const listed = async (name, key) =>
    (await api(`/players/${name}/matches`, { key })).json.matches.map(({ id }) => id);
  const strangers = await startGame("Ada?practice=true");
  const claimed = (await claim("Ada")).json.key;
  const squatters = await startGame("Ada", { key: claimed });
  expect(await listed("Ada", claimed)).toEqual([squatters]);

  const own = await startGame("Ada", { key: (await issueKeys("Ada")).Ada });
  expect(await listed("Ada", (await issueKeys("Ada")).Ada)).toEqual([own]);
  expect((await listed("Ada", ADMIN)).sort()).toEqual([strangers, squatters, own].sort());
});

test("the organizer sees which names are new, and lists every player", async () => {
  await claim("Ada");
  await record("Bob", [1, 2], { from: "203.0.113.7" });
  const names = ["New", "BOB", "ada"];
  const states = [
    { name: "New", was: "new" },
    { name: "Bob", was: "unclaimed" },
    { name: "Ada", was: "claimed" },
  ];
  expect((await admin("/keys/preview", { names })).json.names).toEqual(states);
  expect((await admin("/keys", { names })).json.keys).toMatchObject(states);

  await record("Zed", [1, 2], { from: "203.0.113.7" });
  await admin("/players/Zed", { hidden: true }, "PATCH");
  const { players, next } = (await admin("/players?limit=3")).json;
  expect(players).toMatchObject([
    { name: "Ada", issued: true },
    { name: "Bob", games: 2 },
    { name: "New" },
  ]);
  expect((await admin(`/players?cursor=${next}`)).json).toMatchObject({
    players: [{ name: "Zed", hidden: true, claimed: false, games: 2, spentToday: 12 }],
    next: null,
  });
  expect((await admin("/games")).json.games.filter(({ hidden }) => hidden)).toMatchObject(
    Array(2).fill({ player: "Zed" }),
  );
});

const PUBLIC_PATHS = [
  "/",
  "/?fragment",
  "/?event=final",
  "/events/final",
  "/events/final?fragment",
  "/players/Ada",
  ...[
    "leaderboard",
    "leaderboard?format=csv",
    "leaderboard?event=final",
    "events",
    "events/final",
    "players/Ada",
    "players/Ada/matches",
  ].map((path) => `/api/v1/${path}`),
];
const readAll = async (paths) =>
  (await Promise.all(paths.map((path) => send(path)))).map(({ text }) => text).join();

test("a hidden player is in no public reply and cannot start, until shown again", async () => {
  const { Ada: key } = await openEvent();
  const ids = [
    await record("Ada", [2], { key }),
    await record("Ada", [2], { key, event: "final" }),
  ];
  await admin(`/matches/${ids[1]}/void`, { reason: "test" });
  const live = await startGame("Ada?secret=126588", { key });
  const paths = [
    ...PUBLIC_PATHS,
    ...ids.flatMap((id) => [`/games/${id}`, `/api/v1/matches/${id}`]),
  ];
  expect(await readAll(paths)).toContain("Ada");

  expect((await admin("/players/ada", { hidden: true }, "PATCH")).json).toMatchObject({
    name: "Ada",
    hidden: true,
  });
  expect(await readAll(paths)).not.toContain("Ada");
  expect(await query("SELECT id FROM games WHERE ranked")).toEqual([]);
  expect((await newgame("Ada", { key })).code).toBe("forbidden");
  expect((await play(live, "123456")).status).toBe(200);

  await admin("/players/Ada", { hidden: false }, "PATCH");
  expect(await standings()).toMatchObject([{ player: "Ada", games: 1 }]);
});

test("no live secret, live ID or key gets out", async () => {
  const log = captureLog();
  const { Ada: key } = await openEvent();
  await record("Ada", [2], { key });
  const single = await startGame(`Ada/${key}`);
  const match = await startMatch({ player: "Ada", games: 2, event: "final" }, { key });
  await play(single, "000000");
  await turn(match, 1, ["000000", "000000"]);
  await Promise.all([
    fireAlarm(single),
    fireAlarm(match),
    admin(`/matches/${match}/void`, { reason: "test" }),
  ]);

  const published = await readAll([...PUBLIC_PATHS, `/games/${single}`]);
  const toHolder = await readAll([single, match].map((id) => `/api/v1/matches/${id}`));
  const slips = [
    await newgame(key),
    await api("/players", { body: { [key]: 1, name: "x" } }),
    await play(key, key),
  ];
  const stored = await dumpDatabase();

  for (const id of [single, match]) expect(published).not.toContain(id);
  for (const secret of [...(await secretsOf(single)), ...(await secretsOf(match))]) {
    expect(published + toHolder + stored).not.toMatch(new RegExp(`(?<![\\w.])${secret}(?!\\w)`));
  }
  expect(published + toHolder + stored + log + slips.map(({ text }) => text)).not.toContain(
    key.slice(3),
  );
});
