import type { Env } from "../http/env.ts";
import { secureRandom } from "../platform/secure-random.ts";
import { drawId, parseId } from "../rules/identifiers.ts";
import type { GuessReply } from "../rules/play.ts";
import type { MatchObject, Started, StartRequest } from "./match-object.ts";
import { fromOutcome, type JsonStream, type JsonText, type Outcome } from "./outcome.ts";

// How the Worker talks to the objects.

const ID_DRAWS = 5;
const ATTEMPTS = 3;

export async function startMatch(
  env: Env,
  request: StartRequest,
  random = secureRandom,
): Promise<Started> {
  const token = crypto.randomUUID();
  for (let draw = 0; draw < ID_DRAWS; draw++) {
    const reply = await call(env, drawId(random), (stub, id) => stub.start(id, token, request));
    const started: Started | null = JSON.parse(reply);
    if (started) return started;
  }
  throw new Error(`${ID_DRAWS} IDs in a row were taken`);
}

export async function sendGuess(
  env: Env,
  id: string,
  guess: string,
  turn: number | undefined,
): Promise<GuessReply> {
  // Without a turn a second attempt could spend a second guess.
  const attempts = turn === undefined ? 1 : ATTEMPTS;
  return JSON.parse(
    await call(env, id, (stub, exactId) => stub.guess(exactId, guess, turn), attempts),
  );
}

export function sendTurn(
  env: Env,
  id: string,
  turn: number,
  guesses: readonly unknown[],
): Promise<JsonText> {
  return call(env, id, (stub, exactId) => stub.turn(exactId, turn, guesses));
}

export function resignMatch(env: Env, id: string): Promise<JsonStream> {
  return call(env, id, (stub, exactId) => stub.resign(exactId));
}

export function readMatch(env: Env, id: string): Promise<JsonStream> {
  return call(env, id, (stub, exactId) => stub.report(exactId));
}

type Stub = Pick<MatchObject, "start" | "guess" | "turn" | "resign" | "report">;

async function call<Value extends JsonText | JsonStream>(
  env: Env,
  text: string,
  send: (stub: Stub, id: string) => Promise<Outcome<Value>>,
  attempts = ATTEMPTS,
): Promise<Value> {
  const id = parseId(text);
  for (let attempt = 1; ; attempt++) {
    try {
      // A stub that has thrown stays broken, so each attempt takes a new one.
      return fromOutcome(await send(env.MATCHES.getByName(id), id));
    } catch (error) {
      if (attempt === attempts || !isRetryable(error)) throw error;
      await scheduler.wait(50 * attempt);
    }
  }
}

function isRetryable(error: unknown): boolean {
  const { retryable, overloaded } = Object(error) as { retryable?: boolean; overloaded?: boolean };
  return retryable === true && overloaded !== true;
}
