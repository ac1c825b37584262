import { type Context, Hono } from "hono";
import { readPlayReply } from "../../api/settings.ts";
import { formatFeedback } from "../../game/rules/feedback.ts";
import { NAME_ADVICE, readKey } from "../../game/rules/identifiers.ts";
import { type ErrorCode, Refusal } from "../../game/rules/refusal.ts";
import { sendGuess } from "../live/client.ts";
import { bearerToken } from "./credentials.ts";
import type { AppEnv } from "./env.ts";
import { methodNotAllowed } from "./errors.ts";
import { openHeaders } from "./headers.ts";
import { start } from "./start.ts";

const NEWGAME = "GET /himastermind/newgame/{name}";
const PLAY = "GET /himastermind/play/{id}/{guess}";
const START_OPTIONS = ["variant", "event", "practice", "secret"];

export const textProtocol = new Hono<AppEnv>();

textProtocol.use(...openHeaders);

textProtocol.on("ALL", ["/newgame/:name", "/newgame/:name/*"], async (c) => {
  requireDeliberateGet(c);
  const [variant, event, practice, secret] = START_OPTIONS.map((name) => option(c, name));
  const extra = c.req.path.split("/")[4] ?? "";
  const { id } = await start(c, {
    player: c.req.param("name") ?? "",
    games: 1,
    key: bearerToken(c) ?? readKey(extra),
    isPlain: [event, practice, secret].every((value) => value === undefined),
    variant,
    event,
    practice: parsePractice(practice),
    secrets: secret === undefined ? undefined : [secret],
  });
  return c.text(id);
});

textProtocol.all("/play/:id/:guess", async (c) => {
  requireDeliberateGet(c);
  const format = readPlayReply(c.env);
  const { id, guess } = c.req.param();
  const reply = await sendGuess(c.env, id, guess, parseTurn(option(c, "turn")));
  const count = format === "four" ? ` ${reply.turn}` : "";
  return c.text(`${formatFeedback(reply.feedback)}${count} ${Math.floor(reply.elapsedMs / 1000)}`);
});

hint("/newgame", "invalid_name", `the name is missing; use ${NEWGAME}. ${NAME_ADVICE}`);
hint("/play", "invalid_request", `the ID and the guess are missing; use ${PLAY}`);
hint("/play/:id", "invalid_guess", `the guess is missing; use ${PLAY}`);
hint("/*", "not_found", `no such path; start with ${NEWGAME}, then ${PLAY}`);

function hint(path: string, code: ErrorCode, message: string): void {
  textProtocol.all(path, () => {
    throw new Refusal(code, message);
  });
}

/** These GETs change things, so a link checker's HEAD or a browser's prefetch must not count. */
function requireDeliberateGet(c: Context): void {
  if (c.req.method !== "GET") throw methodNotAllowed(c, ["GET"]);
  if (/prefetch/i.test(c.req.header("Sec-Purpose") ?? c.req.header("Purpose") ?? "")) {
    throw new Refusal("invalid_request", "a prefetch cannot play; request this path directly");
  }
}

// Names are read in any case: ignoring `Practice=true` as unknown would rank the game.
function option(c: Context, name: string): string | undefined {
  if (!c.req.url.includes("?")) return undefined;
  const given = [...new URL(c.req.url).searchParams].filter(([key]) => key.toLowerCase() === name);
  const values = new Set(given.map(([, value]) => value.trim()));
  if (values.size > 1) throw new Refusal("invalid_request", `${name} is given twice; send one`);
  return [...values][0];
}

function parsePractice(text: string | undefined): boolean {
  const word = text?.toLowerCase() ?? "false";
  if (word === "true" || word === "false") return word === "true";
  throw new Refusal("invalid_request", "practice must be true or false");
}

function parseTurn(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text) && Number(text) >= 1) return Number(text);
  throw new Refusal("invalid_request", "turn must be a whole number; the first guess is turn 1");
}
