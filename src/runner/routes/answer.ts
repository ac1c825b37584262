// The part of the server that a bot needs: the two routes, and the start and turns of a match.
import { parseSecret } from "../../game/rules/codes.ts";
import { formatFeedback } from "../../game/rules/feedback.ts";
import { MAX_MATCH_GAMES } from "../../game/rules/match.ts";
import { Refusal, unknownGame } from "../../game/rules/refusal.ts";
import { parseVariant, rulesOf } from "../../game/rules/variants.ts";
import type { Dialect } from "../programs/program.ts";
import type { RunGames } from "./run-games.ts";

export interface RouteRequest {
  readonly url: URL;
  readonly body: string;
  /** Its Idempotency-Key. */
  readonly key?: string;
}

/** The reply's text. Throws a Refusal where the server would refuse. */
export async function answer(
  games: RunGames,
  { url, body, key }: RouteRequest,
  fields: Dialect["reply"],
): Promise<string> {
  const parts = decodeURIComponent(url.pathname)
    .split("/")
    .map((part) => part.trim());
  const options = new Map(
    [...url.searchParams].map(([name, value]) => [name.toLowerCase(), value]),
  );
  // An address in a source may have a path of its own in front.
  const at = parts.findIndex((part) => ["newgame", "play", "matches"].includes(part));
  const [route, id = "", last = ""] = at < 0 ? [] : parts.slice(at).filter(Boolean);

  if (route === "newgame") return start(games, 1, Object.fromEntries(options), key);
  if (route === "play") {
    const turn = options.has("turn") ? Number(options.get("turn")) : undefined;
    return guess(games, id, last, turn, fields);
  }
  if (route === "matches" && body) {
    const request: Record<string, unknown> = Object(JSON.parse(body));
    if (last === "turns") return JSON.stringify(await playTurn(games, id, request));
    if (id === "")
      return JSON.stringify({ id: start(games, Number(request.games ?? 1), request, key) });
  }
  throw new Refusal(
    "not_found",
    "no such path; use /himastermind/newgame/{name}, then /himastermind/play/{id}/{guess}",
  );
}

function start(
  games: RunGames,
  count: number,
  terms: Record<string, unknown>,
  key?: string,
): string {
  const { variant } = games;
  const wanted = terms.variant ? rulesOf(parseVariant(String(terms.variant))) : variant;
  if (wanted.form !== variant.form) {
    throw new Refusal(
      "invalid_request",
      `this run plays ${variant.name}; give it --variant ${wanted.name}`,
    );
  }
  if (!Number.isInteger(count) || count < 1 || count > MAX_MATCH_GAMES) {
    throw new Refusal("invalid_request", `games must be from 1 to ${MAX_MATCH_GAMES}`);
  }
  const secret = terms.secret ? parseSecret(variant, String(terms.secret)) : undefined;
  const isPractice = Boolean(secret ?? terms.secrets) || /^true$/i.test(String(terms.practice));
  return games.start(count, { isPractice, secret, key });
}

async function guess(
  games: RunGames,
  id: string,
  text: string,
  wanted: number | undefined,
  fields: Dialect["reply"],
): Promise<string> {
  const [game] = games.find(id);
  if (!game) throw unknownGame();
  const { move, turn } = await game.play(text, wanted);
  const seconds = Math.floor((Date.now() - game.startedAt) / 1000);
  return [formatFeedback(move), ...(fields === "four" ? [turn] : []), seconds].join(" ");
}

async function playTurn(
  games: RunGames,
  id: string,
  request: Record<string, unknown>,
): Promise<object> {
  const match = games.find(id);
  const { guesses } = request;
  if (!Array.isArray(guesses) || guesses.length !== match.length) {
    throw new Refusal(
      "invalid_request",
      "send one entry a game, with null for a game that is over",
    );
  }
  const turn = Number(request.turn);
  const feedback = await Promise.all(
    match.map(async (game, index) => {
      const text = guesses[index];
      if (typeof text !== "string" || /^resign$/i.test(text)) return null;
      const { right, wrong, pegs } = (await game.play(text, turn)).move;
      return { right, wrong, pegs };
    }),
  );
  const remaining = match.filter((game, index) => feedback[index] && !game.isOver).length;
  return { turn, feedback, remaining };
}
