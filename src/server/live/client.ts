import type { DurableObject } from "cloudflare:workers";
import type { Json, Started } from "../../api/play/store.ts";
import { drawId, parseId } from "../../game/rules/identifiers.ts";
import type { GuessReply } from "../../game/rules/play.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { secureRandom } from "../../game/secure-random.ts";
import type { StartRequest } from "./deal.ts";
import type { MatchObject } from "./match-object.ts";
import { callObject, type Outcome } from "./outcome.ts";

// How the Worker talks to the objects.

const ID_DRAWS = 5;

export interface LiveEnv {
  readonly DB: D1Database;
  readonly MATCHES: DurableObjectNamespace<MatchObject>;
}

/** The IDs that a start tries in turn, and the token by which an object knows it again. */
export interface StartIdentity {
  readonly ids: readonly string[];
  readonly token: string;
}

export async function startMatch(
  env: LiveEnv,
  request: StartRequest,
  { ids, token }: StartIdentity = freshIdentity(),
): Promise<Started> {
  for (const id of ids) {
    const started: Started | null = JSON.parse(
      await call(env, id, (stub) => stub.start(id, token, request)),
    );
    if (started) return started;
  }
  throw new Refusal(
    "unavailable",
    "no free ID was found; start again, with a new Idempotency-Key if any",
  );
}

export async function confirmStart(env: LiveEnv, id: string): Promise<Started> {
  return JSON.parse(await call(env, id, (stub) => stub.started()));
}

function freshIdentity(): StartIdentity {
  return {
    ids: Array.from({ length: ID_DRAWS }, () => drawId(secureRandom)),
    token: crypto.randomUUID(),
  };
}

export async function sendGuess(
  env: LiveEnv,
  id: string,
  guess: string,
  turn: number | undefined,
): Promise<GuessReply> {
  // Without a turn a second attempt could spend a second guess.
  const attempts = turn === undefined ? 1 : undefined;
  return JSON.parse(
    await call(env, id, (stub, exactId) => stub.guess(exactId, guess, turn), attempts),
  );
}

export function sendTurn(
  env: LiveEnv,
  id: string,
  turn: number,
  guesses: readonly unknown[],
): Promise<Json> {
  return call(env, id, (stub, exactId) => stub.turn(exactId, turn, guesses));
}

export function resignMatch(env: LiveEnv, id: string): Promise<Json> {
  return call(env, id, (stub, exactId) => stub.resign(exactId));
}

export function readMatch(env: LiveEnv, id: string): Promise<Json> {
  return call(env, id, (stub, exactId) => stub.report(exactId));
}

/** False if the match has ended and is not in history yet. */
export async function settleMatch(env: LiveEnv, id: string): Promise<boolean> {
  return JSON.parse(await call(env, id, (stub, exactId) => stub.settle(exactId)));
}

function call<Value extends Json>(
  env: LiveEnv,
  text: string,
  send: (
    stub: Omit<MatchObject, keyof DurableObject<unknown>>,
    id: string,
  ) => Promise<Outcome<Value>>,
  attempts?: number,
): Promise<Value> {
  const id = parseId(text);
  return callObject(() => send(env.MATCHES.getByName(id), id), attempts);
}
