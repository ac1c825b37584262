import { Refusal } from "../game/rules/refusal.ts";
import type { Endpoint, Input, PagedEndpoint, Reply } from "./endpoints.ts";
import { exchange, type Fetch, NoAnswer } from "./exchange.ts";

const LONGEST_BACKOFF_SECONDS = 8;

/** Sent again after it was carried out, one of these would be refused, or would act twice. */
const ACTS_ONCE: ReadonlySet<Endpoint> = new Set([
  "POST /matches",
  "POST /players",
  "POST /players/{name}/restart",
  "POST /admin/events",
  "DELETE /admin/events/{slug}",
  "DELETE /admin/players/{name}",
  "POST /admin/ladder/restart",
] as const);

export interface ClientOptions {
  /** The server's origin. */
  readonly url: string;
  /** A player's key, or the admin token. */
  readonly token?: string;
  readonly fetch?: Fetch;
  readonly timeoutSeconds?: number;
  /** How long one call may spend waiting between attempts. */
  readonly patienceSeconds?: number;
  readonly onRetry?: (message: string) => void;
}

export interface CallOptions {
  /** Makes a start safe to send again. */
  readonly idempotencyKey?: string;
  /** Whether it may be sent again once it may have been carried out. */
  readonly repeatable?: boolean;
}

interface AnyInput extends CallOptions {
  readonly params?: Readonly<Record<string, string>>;
  readonly query?: Readonly<Record<string, string | number | undefined>>;
  readonly body?: object;
}

/**
 * The JSON API for the command and the browser, typed by the schemas, with retries that honour
 * Retry-After. For example: `client.call("GET /matches/{id}", { params: { id } })`.
 */
export class ApiClient {
  readonly url: string;
  readonly token: string;
  /** A server that has never answered is reported at once; one that goes away is waited for. */
  #hasAnswered = false;

  constructor(private readonly options: ClientOptions) {
    this.url = options.url;
    this.token = options.token?.trim() ?? "";
    // fetch would refuse it too, with a message that quotes it.
    if (/[^ -~]/.test(this.token)) throw new Error("the key or token holds a stray character");
  }

  call<Name extends Endpoint>(name: Name, input: Input<Name> & CallOptions): Promise<Reply<Name>> {
    // The one cast: the server's handlers are checked against the same schemas.
    return this.#insist(name, input) as Promise<Reply<Name>>;
  }

  /** Follows a list's cursor to its end. */
  async *pages<Name extends PagedEndpoint>(
    name: Name,
    input: Input<Name> & CallOptions,
  ): AsyncGenerator<Reply<Name>> {
    const { query }: AnyInput = input;
    for (let cursor: string | null = ""; cursor !== null; ) {
      const page: Reply<Name> = await this.call(name, { ...input, query: { ...query, cursor } });
      yield page;
      cursor = (page as Reply<PagedEndpoint>).next;
    }
  }

  async #insist(name: Endpoint, input: AnyInput): Promise<unknown> {
    const { patienceSeconds = 120, onRetry } = this.options;
    const repeatable = input.repeatable ?? (!ACTS_ONCE.has(name) || !!input.idempotencyKey);
    for (let attempt = 0, waited = 0; ; attempt++) {
      try {
        const reply = await this.#send(name, input);
        this.#hasAnswered = true;
        return reply;
      } catch (error) {
        if (!(error instanceof Refusal || error instanceof NoAnswer)) throw error;
        const asked = this.#waitAskedBy(error, repeatable);
        const wait = Math.max(asked ?? 0, Math.min(2 ** attempt / 4, LONGEST_BACKOFF_SECONDS));
        if (asked === undefined || waited + wait > patienceSeconds) throw error;
        // One lost request is usually an idle connection that the server closed: not worth a word.
        if (attempt === (error instanceof NoAnswer ? 1 : 0)) {
          onRetry?.(`Retrying for up to ${patienceSeconds} s: ${error.message}`);
        }
        await new Promise((resume) => setTimeout(resume, wait * 1000));
        waited += wait;
      }
    }
  }

  /** The least wait before another attempt, in seconds; undefined if there must be none. */
  #waitAskedBy(error: Refusal | NoAnswer, repeatable: boolean): number | undefined {
    this.#hasAnswered ||= error instanceof Refusal || error.reached;
    if (error instanceof NoAnswer) return repeatable && this.#hasAnswered ? 0 : undefined;
    // Only a limit is sure to have refused before acting. Storage can fail after it has committed.
    return repeatable || error.code === "rate_limited" ? error.retryAfterSeconds : undefined;
  }

  #send(name: Endpoint, { params, query = {}, body, idempotencyKey }: AnyInput): Promise<unknown> {
    const [method = "", template = ""] = name.split(" ");
    const path = template.replace(/\{(\w+)\}/g, (_, key) =>
      encodeURIComponent(params?.[key] ?? ""),
    );
    const search = Object.entries(query)
      .flatMap(([key, value = ""]) => (value === "" ? [] : `${key}=${encodeURIComponent(value)}`))
      .join("&");
    const { fetch: send = (url, request) => fetch(url, request), timeoutSeconds = 30 } =
      this.options;
    return exchange(send, this.url, `/api/v1${path}${search && `?${search}`}`, {
      method,
      headers: {
        "Content-Type": "application/json",
        ...(this.token && { Authorization: `Bearer ${this.token}` }),
        ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutSeconds * 1000),
    });
  }
}
