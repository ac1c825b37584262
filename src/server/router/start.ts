import type { Context } from "hono";
import { readSettings } from "../../api/settings.ts";
import { parseSecret } from "../../game/rules/codes.ts";
import { type EventTerms, requireOpen } from "../../game/rules/events.ts";
import { parseName, parseSlug } from "../../game/rules/identifiers.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { parseVariant, rulesOf, type VariantName } from "../../game/rules/variants.ts";
import { openDatabase } from "../history/database.ts";
import { listTakingPlainStarts } from "../history/events.ts";
import { resolveBoard } from "../history/standings.ts";
import { startMatch } from "../live/client.ts";
import type { Started } from "../live/deal.ts";
import { cautiously } from "./caution.ts";
import { hashKey } from "./credentials.ts";
import type { AppEnv } from "./env.ts";
import { findEarlierStart, identifyStart } from "./idempotency.ts";
import { budgetFor, enforceRate } from "./limits.ts";

/** What `newgame` and the API's matches have in common, as the caller typed it. */
export interface StartOptions {
  readonly player: string;
  readonly games: number;
  readonly key: string | undefined;
  /** A `newgame` that names at most a variant, which an event may take as one of its games. */
  readonly isPlain?: boolean;
  readonly variant?: string;
  readonly event?: string;
  readonly practice?: boolean;
  readonly secrets?: readonly string[];
}

export async function start(c: Context<AppEnv>, options: StartOptions): Promise<Started> {
  const { key, player: typedName, ...terms } = options;
  const settings = readSettings(c.env);
  const player = parseName(typedName);
  const choice = parseChoice(options);
  const keyHash = key ? await hashKey(key) : null;
  // With the key in the count, a rival at the same address cannot use up a claimed name's allowance.
  await enforceRate(c, c.env.START_LIMIT, player + (keyHash ? ` ${keyHash}` : ""));

  const identity = await identifyStart(c, keyHash ?? player.toLowerCase(), terms);
  const findEarlier = async (): Promise<Started | undefined> =>
    identity && findEarlierStart(c.env, identity);
  const earlier = await findEarlier();
  if (earlier) return earlier;

  const startOn = (variant: VariantName, event: EventTerms | null): Promise<Started> => {
    const request = {
      player,
      variant,
      games: options.games,
      practice: choice.practice,
      event,
      secrets: options.secrets ? parseSecrets(variant, options.secrets, options.games) : null,
      keyHash,
      registrationClosed: settings.registration === "closed",
      ...budgetFor(c, settings),
      lifetimeSeconds: settings.gameLifetimeSeconds,
      startToken: identity?.token,
    };
    const attempt = (): Promise<Started> => startMatch(c.env, request, identity);
    return cautiously(c.env.DB, request, attempt).catch(async (error: unknown) => {
      // What took the last slots may be this very start, sent a moment before.
      const twin = error instanceof Refusal && (await findEarlier());
      if (twin) return twin;
      throw error;
    });
  };

  const db = openDatabase(c.env.DB);
  const events =
    options.isPlain && keyHash ? await listTakingPlainStarts(db, player, Date.now()) : [];
  for (const event of events) {
    if (choice.variant && choice.variant !== event.variant) continue;
    const started = await startOn(event.variant, event).catch(passIfEntryIsOver);
    if (started) return started;
  }
  const board = await resolveBoard(db, choice, settings.defaultVariant);
  if (board.terms) requireOpen(board.terms, Date.now());
  return startOn(board.variant, board.terms);
}

function parseChoice(options: StartOptions): {
  variant?: string;
  event?: string;
  practice: boolean;
} {
  const variant = options.variant === undefined ? undefined : parseVariant(options.variant);
  const event = options.event === undefined ? undefined : parseSlug(options.event);
  const practice = options.practice === true || options.secrets !== undefined;
  if (!(event && practice)) return { variant, event, practice };
  throw new Refusal(
    "invalid_request",
    "a game in an event cannot be practice or choose its secret",
  );
}

/** Another start took the last slot, or the event closed, after it was read. */
function passIfEntryIsOver(error: unknown): undefined {
  if (error instanceof Refusal && ["entry_used", "event_closed"].includes(error.code))
    return undefined;
  throw error;
}

function parseSecrets(variant: VariantName, secrets: readonly string[], games: number): string[] {
  if (secrets.length !== games) {
    throw new Refusal(
      "invalid_request",
      `secrets has length ${secrets.length}, but games is ${games}; send one secret a game`,
    );
  }
  return secrets.map((secret, index) =>
    parseSecret(rulesOf(variant), secret, games === 1 ? "secret" : `secrets[${index}]`),
  );
}
