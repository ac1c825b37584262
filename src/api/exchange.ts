import { Refusal } from "../game/rules/refusal.ts";
import type { ErrorReply } from "./declare.ts";

export interface Outgoing {
  readonly method: string;
  readonly headers: Record<string, string>;
  readonly body: string | undefined;
  readonly signal: AbortSignal;
}

export interface Incoming {
  readonly status: number;
  readonly headers: { get(name: string): string | null };
  text(): Promise<string>;
}

/** The part of `fetch` that the client uses, so that the command can put a proxy behind it. */
export type Fetch = (url: string, request: Outgoing) => Promise<Incoming>;

/** No reply came from the server's own code: a dropped connection, or a proxy's page. */
export class NoAnswer extends Error {
  constructor(
    message: string,
    /** Something answered, so the address is right. */
    readonly reached = false,
  ) {
    super(message);
  }
}

/** One request. Gives the JSON of a success, and throws the server's refusal as a Refusal. */
export async function exchange(
  fetch: Fetch,
  server: string,
  path: string,
  request: Outgoing,
): Promise<unknown> {
  const { status, headers, text } = await fetch(server + path, request)
    .then(async (reply) => ({
      status: reply.status,
      headers: reply.headers,
      text: await reply.text(),
    }))
    .catch(() => {
      throw new NoAnswer(`no answer from ${server}; check the address, and that the server runs`);
    });
  const reply = parseObject(text);
  if (status < 300 && reply) return reply;

  const busy = status === 429 || status >= 500;
  const header = headers.get("Retry-After");
  const retryAfter = header === null ? undefined : Number(header) || 1;
  const { code, message } = reply?.error ?? {};
  if (code && message) {
    const mayPass = busy && code !== "internal_error";
    throw new Refusal(code, message, mayPass ? (retryAfter ?? 1) : undefined);
  }
  const problem = `${server} answered with status ${status}, and not as a Mastermind server does`;
  if (busy && retryAfter) throw new Refusal("unavailable", problem, retryAfter);
  throw busy ? new NoAnswer(problem, true) : new Error(problem);
}

function parseObject(text: string): Partial<ErrorReply> | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}
