import { Agent, request } from "node:http";
import { text as readText } from "node:stream/consumers";
import type { LocalServer } from "../test/support/local-server.ts";

export const PROBE_WORKER = "bench/workers/probe.ts";

// node:http costs the shared cores far less than fetch does.
const agent = new Agent({ keepAlive: true, timeout: 4000 });
const TIMEOUT_MS = 300_000;

export interface Reply {
  readonly status: number;
  readonly text: string;
}

export function send(server: LocalServer, path: string, body?: unknown): Promise<Reply> {
  const options = {
    agent,
    method: body === undefined ? "GET" : "POST",
    headers: { "CF-Connecting-IP": server.callerAddress, "Content-Type": "application/json" },
    timeout: TIMEOUT_MS,
  };
  return new Promise((resolve, reject) => {
    const outgoing = request(server.url + path, options, (response) => {
      readText(response).then(
        (text) => resolve({ status: response.statusCode ?? 0, text }),
        reject,
      );
    });
    outgoing.on("timeout", () => outgoing.destroy(new Error(`${path} timed out`)));
    outgoing.on("error", reject).end(body === undefined ? undefined : JSON.stringify(body));
  });
}

export async function ask(server: LocalServer, path: string, body?: unknown): Promise<string> {
  const first = await send(server, path, body);
  // Wrangler's proxy says this when it picks an idle connection just as the runtime closes it.
  const wasDropped = first.text.startsWith("Your worker restarted mid-request");
  const { status, text } = wasDropped ? await send(server, path, body) : first;
  if (status >= 300) throw new Error(`${path} answered ${status}: ${text}`);
  return text;
}

export async function probe<Result>(
  server: LocalServer,
  instrument: string,
  body: unknown,
): Promise<Result> {
  return JSON.parse(await ask(server, `/probe/${instrument}`, body));
}

export async function countLive(server: LocalServer): Promise<number> {
  const sql = "SELECT count(*) AS live FROM matches WHERE status = 'live'";
  return (await probe<[{ live: number }]>(server, "sql", sql))[0].live;
}
