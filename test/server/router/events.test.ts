import { expect, test } from "vitest";
import { record } from "../../support/games.ts";
import {
  ADMIN,
  admin,
  api,
  inMs,
  issueKeys,
  newgame,
  openEvent,
  play,
  standings,
  startGame,
  startMatch,
  turn,
  unwary,
} from "../../support/http.ts";
import {
  archived,
  dumpDatabase,
  interceptBatches,
  overtake,
  query,
  secretsOf,
} from "../../support/storage.ts";

const event = "final";
const amend = (changes) => admin("/events/final", changes, "PATCH");
const final = () => standings("event=final");
const enter = (player, key, games) => api("/matches", { key, body: { player, games, event } });

test("the mean is over the whole entry, with missing games and no-shows at the worst", async () => {
  const keys = await openEvent({
    entrants: ["Ada", "Bob", "Absent"],
    variant: "classic",
    rankBy: "mean",
  });
  await record("Ada", [5, 5, 5, 5], { key: keys.Ada, event });
  await record("Bob", [1, -1], { key: keys.Bob, event });
  expect(await final()).toMatchObject([
    { rank: 1, player: "Ada", games: 4, mean: 5, provisional: true },
    { rank: 2, player: "Bob", games: 2, wins: 1, mean: 8.5, high: 8.5 + 1.96 * 2.5 },
    { rank: 3, player: "Absent", games: 0, mean: 11, meanMs: null },
  ]);
  expect(await standings("variant=classic")).toEqual([]);
  expect((await api("/events/FINAL")).json).toMatchObject({
    status: "open",
    entrants: ["Absent", "Ada", "Bob"],
    progress: [{ started: 0 }, { started: 4, ended: 4 }, { started: 2, ended: 2 }],
  });
});

test("an event ranks by the mean, not by the upper end", async () => {
  const keys = await openEvent({ rankBy: "mean" });
  await record("Ada", [6, 6, 6, 6], { key: keys.Ada, event });
  await record("Bob", [1, 1, 10, 10], { key: keys.Bob, event });
  expect((await final()).map(({ player }) => player)).toEqual(["Bob", "Ada"]);
});

test("of requests that race for the last games, exactly the allowed number start", async () => {
  const { Ada: key } = await openEvent({ games: 13 });
  await startMatch({ player: "Ada", games: 2, event }, { key });
  const replies = await Promise.all(
    Array.from({ length: 40 }, (_, index) =>
      index % 2 ? newgame("ada?event=final", { key }) : enter("Ada", key, 3),
    ),
  );
  const started = replies.filter(({ status }) => status < 300);
  expect(started.reduce((sum, { json }) => sum + (json?.games ?? 1), 0)).toBe(11);
  expect(replies.filter(({ code }) => code === "entry_used")).toHaveLength(40 - started.length);
  expect(await query("SELECT sum(size) AS games FROM matches")).toEqual([{ games: 13 }]);
});

test("a refused start spends nothing, and minMatch yields to the remainder", async () => {
  const { Ada: key, Bob } = await openEvent({ games: 5, minMatch: 3 });
  const { Guest } = await issueKeys("Guest");
  const before = await dumpDatabase();
  const writes = interceptBatches((run) => run());
  const refusals = [
    ["Guest", Guest, 3, "forbidden"],
    ["Ada", Bob, 3, "wrong_key"],
    ["Ada", key, 6, "entry_used"],
    ["Ada", key, 2, "invalid_request"],
  ];
  for (const [player, key, games, code] of refusals) {
    const body = { player, games, event };
    expect(
      (await api("/matches", { key, body, from: "203.0.113.7", settings: unwary() })).code,
    ).toBe(code);
  }
  expect(writes).toHaveBeenCalledTimes(refusals.length);
  expect(await dumpDatabase()).toBe(before);

  expect((await enter("Ada", key, 2)).message).toContain("minMatch");
  expect((await newgame("Ada?event=final&variant=colors", { key })).message).toContain(
    "plays digits",
  );
  expect((await enter("Ada", key, 3)).status).toBe(201);
  expect((await enter("Ada", key, 1)).code).toBe("invalid_request");
  expect((await enter("Ada", key, 2)).status).toBe(201);
  expect((await enter("Ada", key, 1)).code).toBe("entry_used");
});

test("an event closes mid-match; the crashed finalist is voided, twice, and plays once it reopens", async () => {
  const keys = await openEvent();
  await record("Bob", [7, 7, 7, 7], { key: keys.Bob, event });
  const closesAt = inMs(2500);
  await query("UPDATE events SET closes_at = ?", closesAt);
  const { json: crashed } = await enter("Ada", keys.Ada, 4);
  expect(crashed.expiresAt).toBe(closesAt);
  await turn(crashed.id, 1, [(await secretsOf(crashed.id))[0], "resign", "resign", "000000"]);

  await archived(crashed.id);
  expect(await final()).toMatchObject([
    { player: "Bob", provisional: false },
    { player: "Ada", games: 4, wins: 1 },
  ]);
  expect((await enter("Ada", keys.Ada, 1)).code).toBe("event_closed");

  for (const reason of ["Power cut", "Again"]) {
    expect((await admin(`/matches/${crashed.id}/void`, { reason })).json.voidReason).toBe(
      "Power cut",
    );
    expect((await final())[1]).toMatchObject({ player: "Ada", games: 0, mean: 30 });
  }
  expect(await query("SELECT ranked FROM games WHERE player = 'ada'")).toEqual(
    Array(4).fill({ ranked: 0 }),
  );

  expect((await amend({ closesAt: inMs(60_000) })).json).toMatchObject({
    status: "open",
    voided: [{ id: crashed.id, player: "Ada", reason: "Power cut" }],
  });
  await record("Ada", [6, 6, 6, 6], { key: keys.Ada, event });
  expect(await final()).toMatchObject([
    { player: "Ada", mean: 6, provisional: true },
    { player: "Bob" },
  ]);
  expect((await enter("Ada", keys.Ada, 1)).code).toBe("entry_used");
});

test("a match voided while live returns its slots at once, and never counts", async () => {
  const { Ada: key } = await openEvent({ games: 1 });
  const id = await startGame("Ada?event=final", { key });
  await admin(`/matches/${id}/void`, { reason: "Wrong bot" });
  await record("Ada", [8], { key, event });
  await play(id, (await secretsOf(id))[0]);
  await archived(id);
  expect((await final())[0]).toMatchObject({ games: 1, mean: 8 });
  expect(await query("SELECT started, live FROM totals WHERE player = 'Ada'")).toEqual([
    { started: 1, live: 0 },
  ]);
  expect((await admin("/matches/AAAAAAAA/void", { reason: "x" })).code).toBe("unknown_game");
});

test("once a game has started, an event takes only more entrants or a later close", async () => {
  const { Ada: key } = await openEvent();
  await enter("Ada", key, 1);
  await issueKeys("Cy", "Dee");
  for (const change of [
    { games: 5 },
    { variant: "colors" },
    { minMatch: 2 },
    { rankBy: "mean" },
    { takesPlainStarts: false },
    { playsHandIns: true },
    { opensAt: inMs(0) },
    { closesAt: inMs(60_000) },
    { entrants: ["Ada"] },
  ]) {
    expect((await amend(change)).message).toContain(
      `a game has started, so ${Object.keys(change)}`,
    );
  }
  expect(
    (await amend({ games: 4, entrants: ["ada", "Bob", "Cy"], closesAt: inMs(7_000_000) })).status,
  ).toBe(200);
  expect((await amend({ addEntrants: ["dee", "Ada"] })).json.entrants).toEqual([
    "Ada",
    "Bob",
    "Cy",
    "Dee",
  ]);
});

test("before it opens, an event admits nobody and can change freely", async () => {
  const { Ada: key } = await openEvent({ opensAt: inMs(60_000) });
  expect(await enter("Ada", key, 1)).toMatchObject({
    code: "event_closed",
    message: expect.stringContaining("opens at"),
  });
  await amend({ variant: "colors", games: 2, entrants: ["Ada"], opensAt: inMs(-1000) });
  expect((await enter("Ada", key, 2)).json.variant).toBe("colors");
  expect(await final()).toMatchObject([{ player: "Ada", mean: 6 }]);
});

test("a new event is checked, and its times are echoed in UTC", async () => {
  await issueKeys("Ada", "Bob");
  const terms = {
    slug: "Cup",
    variant: "digits",
    games: 5,
    entrants: ["Ada"],
    opensAt: "2030-03-01T09:00+01:00",
    closesAt: "2030-03-01T10:00:00Z",
  };
  for (const [change, cause] of [
    [{ entrants: ["Ada", "Nobody"] }, "none for Nobody"],
    [{ closesAt: "2030-03-01T07:00:00Z" }, "later than opensAt"],
    [{ closesAt: "2030-03-01T10:00:00" }, "with a zone"],
    [{ closesAt: "2030-02-30T10:00:00Z" }, "closesAt"],
    [{ minMatch: 6 }, "at most 5"],
    [{ slug: "a/b" }, "slug"],
    [{ rankBy: "speed" }, "mean or skill"],
    [{ minMatch: 2, takesPlainStarts: true }, "minMatch must be 1"],
  ]) {
    expect(await admin("/events", { ...terms, ...change })).toMatchObject({
      status: 400,
      message: expect.stringContaining(cause),
    });
  }
  expect((await admin("/events", terms)).json).toMatchObject({
    slug: "cup",
    opensAt: "2030-03-01T08:00:00.000Z",
    minMatch: 1,
    rankBy: "skill",
    takesPlainStarts: true,
  });
  expect((await admin("/events", { ...terms, entrants: ["Bob"] })).code).toBe("name_taken");
  expect((await api("/events/cup")).json.entrants).toEqual(["Ada"]);
  expect((await api("/events")).json).toMatchObject({
    events: [{ slug: "cup", status: "upcoming" }],
    next: null,
  });
});

test("an open event changes freely until a game starts, and a void does not undo that", async () => {
  const { Ada: key } = await openEvent();
  const changes = { variant: "classic", games: 2, rankBy: "skill", closesAt: inMs(60_000) };
  expect((await amend({ ...changes, entrants: ["Ada"] })).json).toMatchObject({
    ...changes,
    entrants: ["Ada"],
  });
  const { json: match } = await enter("Ada", key, 2);
  await admin(`/matches/${match.id}/void`, { reason: "test" });
  expect((await amend({ variant: "colors" })).code).toBe("invalid_request");
});

test("amendments that race leave every entrant in the event's variant, and the later close", async () => {
  const { Ada: key } = await openEvent();
  await issueKeys("Cy");
  await overtake(
    () => amend({ addEntrants: ["Cy"] }),
    () => amend({ variant: "colors" }),
  );
  expect(await query("SELECT variant FROM totals")).toEqual(Array(3).fill({ variant: "colors" }));

  await enter("Ada", key, 1);
  const [later, latest] = [inMs(5_000_000), inMs(6_000_000)];
  const [slow] = await overtake(
    () => amend({ closesAt: later }),
    () => amend({ closesAt: latest }),
  );
  expect([slow.code, (await api("/events/final")).json.closesAt]).toEqual([
    "invalid_request",
    latest,
  ]);
});

test("of a first start and a change of terms that race, only one goes through", async () => {
  const { Ada: key } = await openEvent();
  const [start] = await overtake(
    () => enter("Ada", key, 4),
    () => amend({ games: 2 }),
  );
  expect([start.status >= 400, await query("SELECT id FROM matches")]).toEqual([true, []]);

  const [change] = await overtake(
    () => amend({ variant: "colors" }),
    () => enter("Ada", key, 2),
  );
  expect(change.message).toContain("a game has started");
  expect(await query("SELECT DISTINCT variant FROM totals")).toEqual([{ variant: "digits" }]);
});

test("terms that could not fit a Free day get a warning", async () => {
  const entrants = Array.from({ length: 30 }, (_, index) => `Bot${index}`);
  await openEvent({ entrants, games: 100, takesPlainStarts: true });
  const options = { key: ADMIN, method: "PATCH", settings: { DAILY_BUDGET: "50000" } };
  const warnings = async (body) =>
    (await api("/admin/events/final", { ...options, body })).json.warnings;
  expect(await warnings({})).toEqual([]);
  expect(await warnings({ games: 200 })).toEqual([
    expect.stringContaining("lower DAILY_BUDGET to 22000"),
  ]);
  expect(await warnings({ games: 1000 })).toEqual([expect.stringContaining("cannot fit")]);
  expect(await warnings({ takesPlainStarts: false, minMatch: 100 })).toEqual([]);
});
