import { setTimeout as sleep } from "node:timers/promises";
import type { ServerSettings } from "../../api/admin-server.ts";
import { ApiClient } from "../../api/client.ts";
import { drawId } from "../../game/rules/identifiers.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { secureRandom } from "../../game/secure-random.ts";
import { Failure } from "../../terminal/failure.ts";
import type { Route } from "../hosting/fetch.ts";

export interface Target extends Route {
  /** The admin token. */
  readonly token: string;
}

export interface TextReply {
  readonly status: number;
  readonly type: string;
  readonly text: string;
}

/** One part of the check. It says what it saw, or throws what is wrong. */
export type Step = (probe: Probe) => Promise<string>;

export const TIMEOUT_SECONDS = 15;
const POLL_MS = 100;

/** The check's way to a server, and what it has left there so far. Nothing is retried. */
export class Probe {
  readonly admin: ApiClient;
  /** Random, so that erasing it cannot hit a real player. */
  readonly player = `Check${drawId(secureRandom)}`;
  /** Plays with no key. */
  readonly stranger = `${this.player}Stranger`;
  key = "";
  /** Matches that have been played to their end. */
  readonly ended: string[] = [];

  constructor(
    readonly target: Target,
    readonly settings: ServerSettings,
  ) {
    this.admin = clientOf(target, target.token);
  }

  /** The API as the holder of `token` sees it. */
  as(token: string): ApiClient {
    return clientOf(this.target, token);
  }

  async get(path: string, key = ""): Promise<TextReply> {
    const headers: Record<string, string> = key ? { Authorization: `Bearer ${key}` } : {};
    const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    try {
      const request = { method: "GET", headers, body: undefined, signal };
      const reply = await this.target.fetch(this.target.url + path, request);
      const type = reply.headers.get("Content-Type") ?? "";
      return { status: reply.status, type, text: await reply.text() };
    } catch {
      throw new Failure(`no answer to ${path}`);
    }
  }
}

export function clientOf(target: Target, token: string): ApiClient {
  return new ApiClient({ ...target, token, timeoutSeconds: TIMEOUT_SECONDS, patienceSeconds: 0 });
}

export function ensure(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Failure(fault);
}

/** Whether the server refuses a call with this code. Any other failure is passed on. */
export async function isRefused(call: Promise<unknown>, code: Refusal["code"]): Promise<boolean> {
  try {
    await call;
    return false;
  } catch (error) {
    if (error instanceof Refusal && error.code === code) return true;
    throw error;
  }
}

/** Tries until `attempt` succeeds. After `seconds`, its last failure stands. */
export async function within<Result>(
  seconds: number,
  attempt: () => Promise<Result>,
): Promise<Result> {
  const deadline = Date.now() + seconds * 1000;
  for (let wait = POLL_MS; ; wait *= 1.5) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() >= deadline) throw error;
      await sleep(Math.min(wait, deadline - Date.now()));
    }
  }
}
