import type { DurableObject } from "cloudflare:workers";
import type { Json, Started } from "../../api/play/store.ts";
import { drawId, parseId } from "../../game/rules/identifiers.ts";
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
      await callMatch(env, id, (stub) => stub.start(id, token, request)),
    );
    if (started) return started;
  }
  throw new Refusal(
    "unavailable",
    "no free ID was found; start again, with a new Idempotency-Key if any",
  );
}

function freshIdentity(): StartIdentity {
  return {
    ids: Array.from({ length: ID_DRAWS }, () => drawId(secureRandom)),
    token: crypto.randomUUID(),
  };
}

export function callMatch<Value extends Json>(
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
