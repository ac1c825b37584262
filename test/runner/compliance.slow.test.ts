// A program must not pass on the server and fail under the command, or the other way round.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { plainDialect } from "../../src/runner/programs/learn.ts";
import { RoutesServer } from "../../src/runner/routes/routes-server.ts";
import { RunMatches } from "../../src/runner/routes/run-matches.ts";
import { serverForThisFile } from "../support/command.ts";

const server = serverForThisFile(["--var", "DEFAULT_VARIANT:classic"]);
const variant = NAMED_GAMES.classic;
const program = { variant, dialect: plainDialect(variant), launch: {} };
const runner = new RoutesServer(program, new RunMatches(program, []));
beforeAll(() => runner.open());
afterAll(() => runner.close());

const HOSTS = { server: () => server.url, runner: () => `http://127.0.0.1:${runner.port}` };

async function send(host, path, body, options = {}) {
  const sent = body && {
    method: "POST",
    body: typeof body === "string" ? body : JSON.stringify(body),
  };
  const reply = await fetch(HOSTS[host]() + path, { ...sent, ...options });
  const text = await reply.text();
  const json = text.startsWith("{") ? JSON.parse(text) : undefined;
  const code = json?.error?.code ?? /^ERROR (\w+): /.exec(text)?.[1];
  return { status: reply.status, text, json, code };
}

describe.each(Object.keys(HOSTS))("the %s", (host) => {
  const text = (path, options) => send(host, `/himastermind/${path}`, undefined, options);
  const api = (path, body, options) => send(host, `/api/v1/matches${path}`, body, options);

  test("plays a game by the two routes, and counts a retry once", async () => {
    const id = (await text("newgame/Bot/1235678?secret=1234")).text;
    const replies = [];
    for (const guess of ["1122", "1122?turn=1", "7777", "1243?turn=3", "1234/", "1234", "1111"]) {
      const reply = await text(`play/${id.toLowerCase()}/${guess}`);
      replies.push(reply.code ?? reply.text.replace(/ \d+$/, ""));
    }
    expect(replies).toEqual([
      "1 1 1",
      "1 1 1",
      "invalid_guess",
      "wrong_turn",
      "4 0 2",
      "4 0 2",
      "game_over",
    ]);
  });

  test("starts, plays, reads and resigns a match", async () => {
    const secrets = ["1234", "5566", "6666"];
    const { status, json } = await api("", { player: "Bot", games: 3, secrets });
    expect([status, json]).toMatchObject([
      201,
      { games: 3, variant: "classic", expiresAt: expect.stringMatching(/Z$/) },
    ]);
    const turn = { turn: 1, guesses: ["1234", "6655", "resign"] };
    const played = {
      turn: 1,
      feedback: [{ right: 4, wrong: 0 }, { right: 0, wrong: 4 }, null],
      remaining: 1,
    };
    expect((await api(`/${json.id}/turns`, turn)).json).toEqual(played);
    expect((await api(`/${json.id}/turns`, turn)).json).toEqual(played);
    expect((await text(`play/${json.id}/1111`)).code).toBe("invalid_request");
    expect((await api(`/${json.id}`)).json).toMatchObject({
      player: "Bot",
      turn: 1,
      results: [
        { status: "won", score: 1 },
        { status: "live", secret: null },
        { status: "resigned" },
      ],
    });
    const { results } = (await api(`/${json.id}/resign`, undefined, { method: "POST" })).json;
    expect(results[1]).toMatchObject({ status: "resigned", secret: "5566", score: 11 });
  });

  test("gives the same match for a start that is sent again with its key", async () => {
    const start = () => text("newgame/Bot", { headers: { "Idempotency-Key": "once" } });
    expect((await start()).text).toBe((await start()).text);
  });

  test.each([
    ["/himastermind/newgame/my_bot", undefined, 400, "invalid_name"],
    ["/himastermind/newgame/Bot?practice=maybe", undefined, 400, "invalid_request"],
    ["/himastermind/newgame/Bot", {}, 405, "method_not_allowed"],
    ["/himastermind/play/NOSUCHID/1122", undefined, 404, "unknown_game"],
    ["/himastermind/guess", undefined, 404, "not_found"],
    ["/api/v1/matches", undefined, 405, "method_not_allowed"],
    ["/api/v1/matches", "{player}", 400, "invalid_request"],
    ["/api/v1/matches", { player: "Bot" }, 400, "invalid_request"],
    ["/api/v1/matches", { player: "Bot", games: 1, gmaes: 1 }, 400, "invalid_request"],
    ["/api/v1/matches", { player: "Bot", games: 2, secrets: ["1234"] }, 400, "invalid_request"],
    ["/api/v1/matches/NOSUCHID", undefined, 404, "unknown_game"],
  ])("refuses %s with %j", async (path, body, status, code) => {
    expect(await send(host, path, body)).toMatchObject({ status, code });
  });
});

test("a report has the same fields on both", async () => {
  const fieldsOn = async (host) => {
    const started = (await send(host, "/api/v1/matches", { player: "Bot", games: 1 })).json;
    const report = (await send(host, `/api/v1/matches/${started.id}`)).json;
    return [started, report, report.results[0]].map((reply) => Object.keys(reply).sort());
  };
  expect(await fieldsOn("runner")).toEqual(await fieldsOn("server"));
});
