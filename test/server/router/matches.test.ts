import { expect, test } from "vitest";
import { MatchReport, TurnReply } from "../../../src/api/matches.ts";
import { admin, api, play, resign, startGame, startMatch, turn } from "../../support/http.ts";
import { archived, dumpDatabase, inspect, query } from "../../support/storage.ts";

const SECRETS = ["111111", "222222", "333333"];

test("a match is played in step, resumed from its state, and archived", async () => {
  const started = await api("/matches", { body: { player: "Bot", games: 3, secrets: SECRETS } });
  const { id } = started.json;
  expect(started.json).toEqual({ id, games: 3, variant: "digits", expiresAt: expect.any(String) });

  const first = await turn(id, 1, ["111111", "221111", "resign"]);
  expect(first.json).toEqual({
    turn: 1,
    feedback: [{ right: 6, wrong: 0 }, { right: 2, wrong: 0 }, null],
    remaining: 1,
  });
  expect(TurnReply.parse(first.json)).toEqual(first.json);
  expect((await turn(id, 1, ["111111", "221111", "resign"])).text).toBe(first.text);

  const { json } = await api(`/matches/${id.toLowerCase()}/`);
  expect(MatchReport.parse(json)).toEqual(json);
  expect(json).toMatchObject({ status: "live", turn: 1, remaining: 1, practice: true });
  expect(json.results).toMatchObject([
    { status: "won", secret: "111111", score: 1 },
    { status: "live", secret: null, moves: [{ guess: "221111", right: 2, wrong: 0 }] },
    { status: "resigned", score: 30, moves: [] },
  ]);

  expect((await turn(id, 2, [null, "222222", null])).json.remaining).toBe(0);
  await archived(id);
  expect((await query("SELECT score FROM games")).map(({ score }) => score)).toEqual([1, 2, 30]);
  expect((await turn(id, 3, [null, null, null])).code).toBe("game_over");
});

test("a game from newgame is a match of one", async () => {
  const id = await startGame("Bot?variant=colors&secret=RBGO");
  expect((await turn(id, 1, ["vogy"])).json.feedback).toEqual([
    { right: 1, wrong: 1, pegs: "_WR_" },
  ]);
  expect((await play(id, "BRGO")).text).toMatch(/^WWRR 2 /);
  expect((await resign(id)).json).toMatchObject({ status: "resigned", turn: 2 });
  expect((await resign(id)).status).toBe(200);
});

test("a bad turn names its cause and changes nothing", async () => {
  const id = await startMatch({ games: 3, secrets: SECRETS });
  await turn(id, 1, ["111111", "000000", "000000"]);
  const before = await inspect(id);
  const ok = "123456";
  const nested = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
  for (const [body, code, cause] of [
    [{ turn: 2, guesses: [null, ok] }, "invalid_request", "length 2, but this match has 3 games"],
    [{ turn: 2, guesses: [null, ok, "12345"] }, "invalid_guess", "guesses[2]: it has 5 digits"],
    [{ turn: 2, guesses: [null, "x", 123456] }, "invalid_guess", "guesses[1]: X is not"],
    [{ turn: 2, guesses: [null, 123456, ok] }, "invalid_guess", "guesses[1]: this game is live"],
    [{ turn: 2, guesses: [null, null, ok] }, "invalid_guess", "guesses[1]: this game is live"],
    [{ turn: 2, guesses: [ok, ok, ok] }, "invalid_guess", "guesses[0]: this game is over"],
    [`{"turn": 2, "guesses": [${nested}, "1", "1"]}`, "invalid_guess", "guesses[0]"],
    [{ turn: 1, guesses: [ok, ok, ok] }, "wrong_turn", "the next turn is 2"],
    [{ turn: 3, guesses: [null, ok, ok] }, "wrong_turn", "the next turn is 2"],
    [{ guesses: [null, ok, ok] }, "invalid_request", "turn is missing"],
    [{ turn: 2, guesses: [null, ok, ok], hint: 1 }, "invalid_request", 'unknown field "hint"'],
    ["{'turn': 2}", "invalid_request", "not valid JSON"],
    ["", "invalid_request", "not valid JSON"],
    ["null", "invalid_request", "the body"],
  ]) {
    expect(await api(`/matches/${id}/turns`, { body })).toMatchObject({
      code,
      message: expect.stringContaining(cause),
    });
  }
  expect(await inspect(id)).toEqual(before);
});

test("a bad start names its cause and stores nothing", async () => {
  const before = await dumpDatabase();
  for (const [fields, code, cause] of [
    [{ games: 0 }, "invalid_request", "games"],
    [{ games: 1001 }, "invalid_request", "1000"],
    [{ games: "5" }, "invalid_request", "games"],
    [{ player: "a b" }, "invalid_name", "a space"],
    [{ variant: "chess" }, "invalid_request", "digits, nonzero"],
    [{ secrets: ["123456"] }, "invalid_request", "length 1, but games is 2"],
    [{ secrets: ["123456", "12"] }, "invalid_request", "secrets[1]"],
    [{ secrets: ["123456", 123456] }, "invalid_request", "secrets[1]"],
  ]) {
    const body = { player: "Bot", games: 2, ...fields };
    expect(await api("/matches", { body })).toMatchObject({
      status: 400,
      code,
      message: expect.stringContaining(cause),
    });
  }
  expect(await dumpDatabase()).toBe(before);
});

test("a body is JSON whatever its content type, with or without a BOM", async () => {
  const headers = { "Content-Type": "application/x-www-form-urlencoded" };
  const body = '\uFEFF{"player": "Bot", "games": 1, "event": null}\r\n';
  expect((await api("/matches", { body, headers })).status).toBe(201);
});

test("an endless body gets 413 without being read whole", async () => {
  let chunks = 0;
  const endless = new ReadableStream({
    pull(controller) {
      chunks++;
      controller.enqueue(new Uint8Array(65_536));
    },
  });
  expect(await api("/matches", { body: endless })).toMatchObject({
    status: 413,
    code: "too_large",
  });
  expect(chunks).toBeLessThan(140);
});

test("a chunked body that is too large is read to its end, so that its connection stays usable", async () => {
  let left = 32;
  const body = new ReadableStream({
    pull: (controller) =>
      left-- > 0 ? controller.enqueue(new Uint8Array(65_536)) : controller.close(),
  });
  expect([(await api("/matches", { body })).status, left]).toEqual([413, -1]);
});

test("a wrong method is told the right one", async () => {
  const reply = await api("/matches");
  expect([reply.code, reply.headers.get("Allow")]).toEqual(["method_not_allowed", "POST"]);
  expect((await admin("/events/final")).headers.get("Allow")).toBe("PATCH, DELETE");
});

test("the OpenAPI document describes the routes, from their schemas", async () => {
  const { json } = await api("/openapi.json");
  expect(Object.keys(json.paths)).toHaveLength(30);
  expect(
    json.paths["/api/v1/matches"].post.requestBody.content["application/json"].schema,
  ).toMatchObject({
    required: ["player", "games"],
    additionalProperties: false,
    properties: { games: { maximum: 1000 } },
  });
});
