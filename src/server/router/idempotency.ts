import type { Context } from "hono";
import type { Start, Started } from "../../api/play/store.ts";
import { drawId } from "../../game/rules/identifiers.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { sha256Hex } from "../hash.ts";
import { openDatabase } from "../history/database.ts";
import { findKeyedStarts } from "../history/start.ts";
import { callMatch, type StartIdentity } from "../live/client.ts";
import type { AppEnv, Env } from "./env.ts";

// A start's Idempotency-Key decides its ID. So a resent start finds the first by its primary key,
// with no table or index of its own, and two that race meet in one object.

const LONGEST_KEY = 255;
/** The second is for the one start in a million whose first ID is taken. */
const IDS_PER_KEY = 2;

/** `caller` keeps one player's keys apart from another's. Undefined without the header. */
export async function identifyStart(
  c: Context<AppEnv>,
  caller: string,
  asked: Start,
): Promise<StartIdentity | undefined> {
  const key = c.req.header("Idempotency-Key")?.trim();
  if (!key) return undefined;
  if (key.length > LONGEST_KEY) {
    throw new Refusal(
      "invalid_request",
      `an Idempotency-Key has at most ${LONGEST_KEY} characters`,
    );
  }
  const seed = JSON.stringify([caller, key]);
  const words = new Uint32Array(
    await crypto.subtle.digest("SHA-512", new TextEncoder().encode(seed)),
  );
  let used = 0;
  const ids = Array.from({ length: IDS_PER_KEY }, () =>
    drawId(() => words[used++ % words.length] ?? 0),
  );
  const halves = await Promise.all([sha256Hex(seed), sha256Hex(seed + termsOf(asked))]);
  return { ids, token: halves.map((half) => half.slice(0, 16)).join(" ") };
}

/** Its hash is stored with the match, so a later release must write the same terms the same way. */
function termsOf({ games, variant, event, practice, secrets, extra }: Start): string {
  const isPlain = (variant ?? event ?? practice ?? secrets) === undefined;
  const newgame = extra === undefined ? {} : { isPlain, practice: practice ?? false };
  const terms = { games, isPlain: undefined, variant, event, practice, secrets, ...newgame };
  return JSON.stringify(terms, (_, value) => value ?? undefined);
}

/** The start that an earlier request with the same key made, if any. */
export async function findEarlierStart(
  env: Env,
  { ids, token }: StartIdentity,
): Promise<Started | undefined> {
  const [keyHalf = ""] = token.split(" ");
  const rows = await findKeyedStarts(openDatabase(env.DB), ids);
  const row = rows.find(({ startToken }) => startToken?.startsWith(keyHalf));
  if (!row) return undefined;
  if (row.startToken !== token) {
    throw new Refusal(
      "invalid_request",
      "this Idempotency-Key was sent with another start; use a new random one for each",
    );
  }
  // Only its object knows whether a live row's start stood, or is being undone.
  if (row.status === "live")
    return JSON.parse(await callMatch(env, row.id, (match) => match.started()));
  return { id: row.id, variant: row.variant, expiresAt: Date.parse(row.expiresAt) };
}
