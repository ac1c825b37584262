import { type Context, type Env, Hono } from "hono";
import { formatFeedback } from "../../game/rules/feedback.ts";
import { NAME_ADVICE } from "../../game/rules/identifiers.ts";
import { type ErrorCode, Refusal } from "../../game/rules/refusal.ts";
import { methodNotAllowed } from "./errors.ts";
import { openHeaders } from "./headers.ts";
import type { StoreFor } from "./store.ts";

const NEWGAME = "GET /himastermind/newgame/{name}";
const PLAY = "GET /himastermind/play/{id}/{guess}";
const HINTS: readonly [path: string, code: ErrorCode, message: string][] = [
  ["/newgame", "invalid_name", `the name is missing; use ${NEWGAME}. ${NAME_ADVICE}`],
  ["/play", "invalid_request", `the ID and the guess are missing; use ${PLAY}`],
  ["/play/:id", "invalid_guess", `the guess is missing; use ${PLAY}`],
  ["/*", "not_found", `no such path; start with ${NEWGAME}, then ${PLAY}`],
];

/** The two routes, to be served under /himastermind. */
export function textRoutes<E extends Env>(storeFor: StoreFor<E>): Hono<E> {
  const router = new Hono<E>();
  router.use(...openHeaders);

  router.on("ALL", ["/newgame/:name", "/newgame/:name/*"], async (c) => {
    requireDeliberateGet(c);
    const secret = option(c, "secret");
    const { id } = await storeFor(c).start({
      player: c.req.param("name") ?? "",
      games: 1,
      variant: option(c, "variant"),
      event: option(c, "event"),
      practice: parsePractice(option(c, "practice")),
      secrets: secret === undefined ? undefined : [secret],
      extra: c.req.path.split("/")[4] ?? "",
    });
    return c.text(id);
  });

  router.all("/play/:id/:guess", async (c) => {
    requireDeliberateGet(c);
    const store = storeFor(c);
    // First, so that a bad setting cannot spend a guess.
    const fields = store.replyFields();
    const { id, guess } = c.req.param();
    const { feedback, turn, elapsedMs } = await store.guess(
      id,
      guess,
      parseTurn(option(c, "turn")),
    );
    const count = fields === "four" ? ` ${turn}` : "";
    return c.text(`${formatFeedback(feedback)}${count} ${Math.floor(elapsedMs / 1000)}`);
  });

  for (const [path, code, message] of HINTS) {
    router.all(path, () => {
      throw new Refusal(code, message);
    });
  }
  return router;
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

function parsePractice(text: string | undefined): boolean | undefined {
  if (text === undefined) return undefined;
  const word = text.toLowerCase();
  if (word === "true" || word === "false") return word === "true";
  throw new Refusal("invalid_request", "practice must be true or false");
}

function parseTurn(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text) && Number(text) >= 1) return Number(text);
  throw new Refusal("invalid_request", "turn must be a whole number; the first guess is turn 1");
}
