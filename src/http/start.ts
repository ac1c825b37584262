import type { Context } from "hono";
import { previewAdmission } from "../history/admission.ts";
import { openDatabase } from "../history/database.ts";
import { resolveBoard } from "../history/standings.ts";
import { startMatch } from "../live/client.ts";
import type { Started, StartRequest } from "../live/match-object.ts";
import { readSettings } from "../platform/settings.ts";
import { parseSecret } from "../rules/codes.ts";
import { requireOpen } from "../rules/events.ts";
import { parseName, parseSlug } from "../rules/identifiers.ts";
import { Refusal } from "../rules/refusal.ts";
import { parseVariant, VARIANTS, type VariantName } from "../rules/variants.ts";
import { hashKey } from "./credentials.ts";
import type { AppEnv } from "./env.ts";
import { budgetFor, enforceRate } from "./limits.ts";

/** What `newgame` and the API's matches have in common, as the caller typed it. */
export interface StartOptions {
  readonly player: string;
  readonly games: number;
  readonly key: string | undefined;
  readonly variant?: string;
  readonly event?: string;
  readonly practice?: boolean;
  readonly secrets?: readonly string[];
}

// A start that an object refuses still costs it three rows written. So for a while after one,
// starts are checked with a read first, and a bot that loops on a refusal cannot drain the quota.
const WARY_MS = 60_000;
let waryUntil = 0;

export async function start(
  c: Context<AppEnv>,
  options: StartOptions,
): Promise<Started & { variant: VariantName }> {
  const request = await toRequest(c, options);
  if (Date.now() < waryUntil) await previewAdmission(openDatabase(c.env.DB), request, Date.now());
  try {
    return { ...(await startMatch(c.env, request)), variant: request.variant };
  } catch (error) {
    if (error instanceof Refusal) waryUntil = Date.now() + WARY_MS;
    throw error;
  }
}

async function toRequest(c: Context<AppEnv>, options: StartOptions): Promise<StartRequest> {
  const settings = readSettings(c.env);
  const player = parseName(options.player);
  const choice = {
    variant: options.variant === undefined ? undefined : parseVariant(options.variant),
    event: options.event === undefined ? undefined : parseSlug(options.event),
  };
  const practice = options.practice === true || options.secrets !== undefined;
  if (choice.event && practice) {
    throw new Refusal(
      "invalid_request",
      "a game in an event cannot be practice or choose its secret",
    );
  }
  const keyHash = options.key ? await hashKey(options.key) : null;
  // With the key in the count, a rival at the same address cannot use up a claimed name's allowance.
  await enforceRate(c, c.env.START_LIMIT, player + (keyHash ? ` ${keyHash}` : ""));

  const db = openDatabase(c.env.DB);
  const { variant, terms } = await resolveBoard(db, choice, settings.defaultVariant);
  if (terms) requireOpen(terms, Date.now());
  return {
    player,
    variant,
    games: options.games,
    practice,
    event: terms,
    secrets: options.secrets ? parseSecrets(variant, options.secrets, options.games) : null,
    keyHash,
    registrationClosed: settings.registration === "closed",
    dailyBudget: budgetFor(c, settings),
    lifetimeSeconds: settings.gameLifetimeSeconds,
  };
}

function parseSecrets(variant: VariantName, secrets: readonly string[], games: number): string[] {
  if (secrets.length !== games) {
    throw new Refusal(
      "invalid_request",
      `secrets has length ${secrets.length}, but games is ${games}; send one secret a game`,
    );
  }
  return secrets.map((secret, index) =>
    parseSecret(VARIANTS[variant], secret, games === 1 ? "secret" : `secrets[${index}]`),
  );
}
