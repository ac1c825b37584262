import type { Context } from "hono";
import { parseSecrets } from "../../api/play/secrets.ts";
import type { Start, Started } from "../../api/play/store.ts";
import { LARGEST_NUMBER, readSettings } from "../../api/settings.ts";
import { type EventTerms, requireOpen } from "../../game/rules/events.ts";
import { GUEST, parseName, parseSlug, readKey } from "../../game/rules/identifiers.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { parseVariant, rulesOf, type VariantName } from "../../game/rules/variants.ts";
import { hashName } from "../hash.ts";
import { openDatabase } from "../history/database.ts";
import { listEntries, requireHandIn } from "../history/entries.ts";
import { listTakingPlainStarts } from "../history/events.ts";
import { hashKey } from "../history/keys.ts";
import { resolveBoard } from "../history/standings.ts";
import { startMatch } from "../live/client.ts";
import { bearerToken, isAdmin } from "./credentials.ts";
import type { AppEnv } from "./env.ts";
import { findEarlierStart, identifyStart } from "./idempotency.ts";
import { budgetFor, enforceRate } from "./limits.ts";
import { sparingObjects } from "./spare-objects.ts";

/** Starts a match for `newgame` or `POST /matches`: finds its board, and has an object deal it. */
export async function start(c: Context<AppEnv>, asked: Start): Promise<Started> {
  const [db, settings] = [openDatabase(c.env.DB), readSettings(c.env)];
  const player = parseName(asked.player);
  const choice = parseChoice(asked);
  const key = bearerToken(c) ?? readKey(asked.extra ?? "");
  const keyHash = key ? await hashKey(key) : null;
  const byOrganizer = choice.event !== undefined && (await isAdmin(c));
  // With the key in the count, a rival at the same address cannot use up a claimed name's allowance.
  await enforceRate(c, c.env.START_LIMIT, player + (keyHash ? ` ${keyHash}` : ""));

  const name = player.toLowerCase();
  const identity = await identifyStart(c, byOrganizer ? keyHash + name : (keyHash ?? name), asked);
  const findEarlier = async (): Promise<Started | undefined> =>
    identity && findEarlierStart(c.env, identity);
  const earlier = await findEarlier();
  if (earlier) return earlier;

  const isGuest = name === GUEST.toLowerCase() && choice.practice && asked.games === 1 && !key;
  const nameHash = key || isGuest ? undefined : await hashName(player);
  const startOn = (
    variant: VariantName,
    event: EventTerms | null,
    sha256?: string,
  ): Promise<Started> => {
    const request = {
      player,
      variant,
      games: asked.games,
      practice: choice.practice,
      event,
      secrets: asked.secrets ? parseSecrets(rulesOf(variant), asked.secrets, asked.games) : null,
      keyHash,
      nameHash,
      registrationClosed: settings.registration === "closed" && !isGuest,
      ...budgetFor(c, settings),
      // The organizer's computer may be slow or asleep, which must cost an entrant nothing.
      lifetimeSeconds: sha256 ? LARGEST_NUMBER : settings.gameLifetimeSeconds,
      startToken: identity?.token,
      sha256,
    };
    const attempt = (): Promise<Started> => startMatch(c.env, request, identity);
    return sparingObjects(c.env.DB, request, attempt).catch(async (error: unknown) => {
      // What took the last slots may be this very start, sent a moment before.
      const twin = error instanceof Refusal && (await findEarlier());
      if (twin) return twin;
      throw explained(error, asked);
    });
  };

  const isPlain =
    asked.extra !== undefined && !choice.event && asked.practice === undefined && !asked.secrets;
  for (const event of isPlain && key ? await listTakingPlainStarts(db, player, Date.now()) : []) {
    if (choice.variant && choice.variant !== event.variant) continue;
    const started = await startOn(event.variant, event).catch(passIfEntryIsOver);
    if (started) return started;
  }

  const { variant, terms: event } = await resolveBoard(db, choice, settings.defaultVariant);
  if (event?.playsHandIns && !byOrganizer) {
    throw new Refusal(
      "forbidden",
      `the organizer plays the bots of ${event.slug}; hand yours in at /code`,
    );
  }
  if (event) requireOpen(event, Date.now());
  if (event?.playsHandIns) {
    const [entry] = await listEntries(db, event, { only: player });
    return startOn(variant, event, requireHandIn(entry, player, asked.sha256));
  }
  if (asked.sha256)
    throw new Refusal("invalid_request", "sha256 is for an event that plays hand-ins");
  return startOn(variant, event);
}

function parseChoice(asked: Start): { variant?: string; event?: string; practice: boolean } {
  const variant = typeof asked.variant === "string" ? parseVariant(asked.variant) : undefined;
  const event = typeof asked.event === "string" ? parseSlug(asked.event) : undefined;
  const practice = Boolean(asked.practice || asked.secrets);
  if (!(event && practice)) return { variant, event, practice };
  throw new Refusal(
    "invalid_request",
    "a game in an event cannot be practice or choose its secret",
  );
}

/** A bot that speaks only the two routes may have no way to send a header. */
function explained(error: unknown, { player, extra }: Start): unknown {
  if (extra === undefined || !(error instanceof Refusal) || error.code !== "key_required")
    return error;
  const address = `/himastermind/newgame/${player}/KEY`;
  if (/^mm|^[\da-f]{32}$/i.test(extra)) {
    return new Refusal(
      "wrong_key",
      `this is not a whole key; in ${address}, KEY is mm_ and 32 more characters`,
    );
  }
  const where = /^\d{1,20}$/.test(extra) ? `where the number ${extra} is` : "after the name";
  return new Refusal(
    error.code,
    `the name ${player} is claimed; put its key, which begins mm_, ${where}, as in ${address}, or in the header "Authorization: Bearer KEY"`,
  );
}

/** Another start took the last slot, or the event closed, after it was read. */
function passIfEntryIsOver(error: unknown): undefined {
  if (error instanceof Refusal && ["entry_used", "event_closed"].includes(error.code))
    return undefined;
  throw error;
}
