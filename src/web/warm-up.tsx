import { Hono } from "hono";
import { standingsCsv } from "../api/csv.ts";
import { playTurn, startMatch } from "../api/matches.ts";
import { EMPTY_TALLY } from "../game/ranking/tally.ts";
import type { GuessReply } from "../game/rules/play.ts";
import type { AppEnv, Env } from "../server/router/env.ts";
import { LiveRegion } from "./parts/live/live-part.tsx";
import { sceneOf } from "./parts/live/scene.ts";

// Code is compiled when it first runs, which takes longer than a request's 10 ms of CPU. Start-up
// has a second, so the common requests are rehearsed there, against storage that holds nothing.

const ORIGIN = "http://localhost";
const PATHS = [
  "/himastermind/newgame/Bot",
  "/himastermind/play/AAAAAAAA/123456",
  "/api/v1/leaderboard",
  "/",
  "/docs",
  "/players/Bot",
  "/games/AAAAAAAA",
];
/** Start-up may draw no random numbers, and with this a start needs none for its ID. */
const HEADERS = { "Idempotency-Key": "rehearsal" };

/** A rehearsal that goes wrong is logged as any request would be, and changes nothing. */
export async function warmUp(app: Hono<AppEnv>): Promise<void> {
  app.router.match("GET", "/");
  startMatch.request.body.content["application/json"].schema.parse({ player: "Bot", games: 1 });
  playTurn.request.body.content["application/json"].schema.parse({ turn: 1, guesses: ["123456"] });
  renderStandings();

  const stage = new Hono<AppEnv>();
  stage.use((c, next) => {
    // Start-up may not make a response with a body either.
    const reply = (): Response => c.body(null);
    Object.assign(c, { text: reply, json: reply, html: reply });
    return next();
  });
  stage.route("/", app);
  const env = emptyStorage();
  for (const path of PATHS) await stage.request(ORIGIN + path, { headers: HEADERS }, env);
}

/** Empty storage gives these nothing to show. */
function renderStandings(): void {
  const board = { variant: "digits", event: null } as const;
  const tally = { ...EMPTY_TALLY, games: 100, wins: 100, scoreSum: 700, scoreSquareSum: 5000 };
  const row = { ...board, ...tally, started: 100, live: 0, held: 0 };
  const totals = Array.from({ length: 30 }, (_, index) => ({ ...row, player: `Bot${index}` }));
  const ended = { status: "finished", size: 1, turnMs: [], endedAt: "", voidedAt: null } as const;
  const recent = [{ ...tally, ...ended, id: "", player: "" }];
  const view = { readAt: 0, board, event: null, voided: [], recent, totals };
  const known = { view, now: 0 };
  String(<LiveRegion showing={{ part: "standings", query: "", rankBy: "skill" }} known={known} />);
  String(<LiveRegion showing={{ part: "rating", player: "Bot0" }} known={known} />);
  standingsCsv(sceneOf(view, 0).rows);
}

function emptyStorage(): Record<keyof Pick<Env, "DB" | "MATCHES">, object> {
  const statement = { bind: () => statement, raw: async () => [] };
  const guessed: GuessReply = { feedback: { right: 0, wrong: 0 }, turn: 1, elapsedMs: 0 };
  const object = { start: () => '{"id":"AAAAAAAA"}', guess: () => JSON.stringify(guessed) };
  return { DB: { prepare: () => statement }, MATCHES: { getByName: () => object } };
}
