import { setTimeout as sleep } from "node:timers/promises";
import { ApiClient } from "../contract/client.ts";
import { fetchFor } from "../hosting/fetch.ts";
import { type ErrorCode, Refusal } from "../rules/refusal.ts";
import { Failure } from "../terminal/failure.ts";
import { note } from "../terminal/output.ts";
import { LOCAL_URL } from "./options.ts";

/** The server's API, through the environment's proxy unless it must be `direct`. */
export function connect(url: string, token = "", { direct = false } = {}): ApiClient {
  const origin = url || LOCAL_URL;
  return new ApiClient({ url: origin, token, fetch: fetchFor(origin, { direct }), onRetry: note });
}

const TIMEOUT_MS = 30_000;
/** How long one request may spend waiting between attempts. */
const PATIENCE_SECONDS = 120;
const LONGEST_BACKOFF_SECONDS = 8;

export interface RequestOptions<Reply> {
  readonly body?: object;
  /** False for a request that must not be sent again once it may have been carried out. */
  readonly repeatable?: boolean;
  /** Asked after a reply is lost. If it finds what the request did, the request is not resent. */
  readonly recover?: () => Promise<Reply | undefined>;
}

/** A reply that did not come from the server's own code: a dropped connection or a proxy's page. */
class NoAnswer extends Failure {}

/** The JSON API, with retries that honour Retry-After. */
export class ServerApi {
  readonly url: string;
  readonly token: string;
  /** A server that has never answered is reported at once; one that goes away is waited for. */
  #hasAnswered = false;

  constructor(url: string, token = "") {
    this.url = url || LOCAL_URL;
    this.token = token.trim();
    // fetch would refuse it too, with a message that quotes it.
    if (/[^ -~]/.test(this.token)) throw new Failure("the key or token holds a stray character");
  }

  async request<Reply>(
    method: string,
    path: string,
    { body, repeatable = true, recover }: RequestOptions<Reply> = {},
  ): Promise<Reply> {
    for (let attempt = 0, waited = 0; ; attempt++) {
      try {
        return await this.#send<Reply>(method, path, body);
      } catch (error) {
        const lost = error instanceof NoAnswer && repeatable && this.#hasAnswered;
        const asked = error instanceof Refusal ? error.retryAfterSeconds : undefined;
        const wait = Math.max(asked ?? 0, Math.min(2 ** attempt / 4, LONGEST_BACKOFF_SECONDS));
        if ((!lost && asked === undefined) || waited + wait > PATIENCE_SECONDS) throw error;
        // One lost request is usually an idle connection that the server closed: not worth a word.
        if (attempt === (lost ? 1 : 0)) {
          note(`Retrying for up to ${PATIENCE_SECONDS} s: ${(error as Error).message}`);
        }
        await sleep(wait * 1000);
        waited += wait;
        const recovered = lost ? await recover?.() : undefined;
        if (recovered) return recovered;
      }
    }
  }

  /** Follows a list's cursor to its end. */
  async *pages<Page>(path: string, query: Record<string, string> = {}): AsyncGenerator<Page> {
    for (let cursor: string | null = ""; cursor !== null; ) {
      const search: URLSearchParams = new URLSearchParams({ ...query, ...(cursor && { cursor }) });
      const page = await this.request<Page & { next: string | null }>("GET", `${path}?${search}`);
      yield page as Page;
      cursor = page.next;
    }
  }

  async #send<Reply>(method: string, path: string, body: object | undefined): Promise<Reply> {
    let response: Response;
    let text: string;
    try {
      response = await fetch(`${this.url}/api/v1${path}`, {
        method,
        headers: {
          "User-Agent": "mastermind-cli",
          "Content-Type": "application/json",
          ...(this.token && { Authorization: `Bearer ${this.token}` }),
        },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      text = await response.text();
    } catch {
      throw new NoAnswer(`no answer from ${this.url}; check the address, and that the server runs`);
    }

    const reply = parseObject(text);
    if (response.ok && reply) {
      this.#hasAnswered = true;
      return reply as Reply;
    }
    const { status, headers } = response;
    const busy = status === 429 || status >= 500;
    const retryAfter = headers.has("Retry-After")
      ? Number(headers.get("Retry-After")) || 1
      : undefined;
    const { code, message } = Object(reply?.error) as { code?: ErrorCode; message?: string };
    this.#hasAnswered ||= busy || code !== undefined;
    if (code && message) throw new Refusal(code, message, busy ? (retryAfter ?? 1) : undefined);

    const problem = `${this.url} answered with status ${status}, and not as a Mastermind server does`;
    if (busy && retryAfter) throw new Refusal("unavailable", problem, retryAfter);
    throw busy ? new NoAnswer(problem) : new Failure(problem);
  }
}

function parseObject(text: string): { error?: unknown } | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}
