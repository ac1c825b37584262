// Passes callers' requests to the runtime, doing the little that Cloudflare's edge would.
import {
  Agent,
  type ClientRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request,
  type ServerResponse,
} from "node:http";
import { type Duplex, pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { isLoopback } from "./addresses.ts";
import { nameRemovedBy } from "./scrub.ts";

export interface Backend {
  /** The port on loopback that answers this path. */
  portFor(path: string): Promise<number>;
  /** Takes a name that is gone from the data out of its files too. */
  forget(name: string): Promise<void>;
}

/** More than the Worker takes, so that it still refuses a body that is cut off here. */
const MOST_BODY_BYTES = 1024 * 1024;
/** The runtime drops a connection on which much of a body went unread, so such a one is not reused. */
const LARGE_BODY_BYTES = 16 * 1024;
export const MOST_HEADER_BYTES = 128 * 1024;
const DRAIN_MS = 10_000;
const MOST_ATTEMPTS = 3;
/** Of all GETs, only these change anything. */
const PLAYS = /himastermind|%/i;

/** Headers about one connection, and those by which Miniflare would take orders. */
const NOT_RELAYED =
  /^(connection|keep-alive|transfer-encoding|content-length|expect|upgrade|mf-.*)$/;

// The runtime closes a connection after 5 idle seconds. Letting go first avoids a race with it.
const agent = new Agent({ keepAlive: true, timeout: 2000 });

export async function relay(
  backend: Backend,
  incoming: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  await forward(backend, incoming, await readBody(incoming), response);
}

async function forward(
  backend: Backend,
  incoming: IncomingMessage,
  body: Buffer,
  response: ServerResponse,
  attempt = 1,
): Promise<void> {
  const removed = nameRemovedBy(incoming, body);
  const outgoing = toRuntime(await backend.portFor(incoming.url ?? ""), incoming, {
    "content-length": String(body.length),
  });
  // A "Connection: close" header would not do: the runtime obeys it silently, and Node keeps the socket.
  if (body.length > LARGE_BODY_BYTES) outgoing.shouldKeepAlive = false;
  outgoing.on("response", (reply) => {
    const { connection: _, "transfer-encoding": __, ...headers } = reply.headers;
    response.writeHead(reply.statusCode ?? 502, headers);
    if (removed && reply.statusCode === 200) {
      return void buffer(reply)
        .then((bytes) => backend.forget(removed).then(() => response.end(bytes)))
        .catch(() => response.destroy());
    }
    reply.on("error", () => response.destroy()).pipe(response);
    response.on("close", () => reply.complete || reply.destroy());
  });
  outgoing.on("error", () => {
    if (response.headersSent) return;
    // A class that opens a page together can keep the runtime so busy that it drops connections.
    if (attempt < MOST_ATTEMPTS && incoming.method === "GET" && !PLAYS.test(incoming.url ?? "")) {
      // It drops all the idle ones at once, so finding one of those is no attempt.
      const next = outgoing.reusedSocket ? attempt : attempt + 1;
      forward(backend, incoming, body, response, next).catch(() => response.destroy());
      return;
    }
    // The caller sees what a crash looks like, since nobody knows whether the request was carried out.
    response.destroy();
  });
  outgoing.end(body);
}

/** Waits for the requests that the runtime is answering, but not for a caller who will not read. */
export async function drain(): Promise<void> {
  const deadline = Date.now() + DRAIN_MS;
  do await sleep(10);
  while (Object.keys(agent.sockets).length > 0 && Date.now() < deadline);
}

export function relayWebSocket(port: number, incoming: IncomingMessage, socket: Duplex): void {
  toRuntime(port, incoming, { connection: "Upgrade", upgrade: "websocket" })
    .on("upgrade", (reply, runtime, head) => {
      socket.write(rawHead("HTTP/1.1 101 Switching Protocols", reply.headers));
      socket.write(head);
      pipeline(socket, runtime, socket, () => undefined);
    })
    .on("response", (reply) => {
      const { "transfer-encoding": _, ...headers } = reply.headers;
      const status = `HTTP/1.1 ${reply.statusCode} ${reply.statusMessage}`;
      socket.write(rawHead(status, { ...headers, connection: "close" }));
      pipeline(reply, socket, () => undefined);
    })
    .on("error", () => socket.destroy())
    .end();
}

export function rawHead(firstLine: string, headers: IncomingHttpHeaders): Buffer {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return Buffer.from([firstLine, ...lines, "", ""].join("\r\n"), "latin1");
}

/** The headers that the Worker sees, of those that the caller at address `peer` sent. */
export function relayedHeaders(headers: IncomingHttpHeaders, peer: string): IncomingHttpHeaders {
  const address = peer.replace(/^::ffff:/, "");
  // Only this computer may say who is calling, as a tunnel that runs on it does.
  const caller = (isLoopback(address) && headers["cf-connecting-ip"]) || address;
  const relayed = Object.entries(headers).filter(([name]) => !NOT_RELAYED.test(name));
  return { ...Object.fromEntries(relayed), "cf-connecting-ip": caller };
}

function toRuntime(
  port: number,
  { method, url, headers, socket }: IncomingMessage,
  added: IncomingHttpHeaders,
): ClientRequest {
  return request({
    agent,
    host: "127.0.0.1",
    port,
    method,
    path: url,
    maxHeaderSize: MOST_HEADER_BYTES,
    headers: { ...relayedHeaders(headers, socket.remoteAddress ?? "unknown"), ...added },
  });
}

/** What comes after the limit is read and dropped, so that the connection stays fit for reuse. */
function readBody(incoming: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let length = 0;
    const finish = (): void => {
      incoming.off("data", keep);
      resolve(Buffer.concat(chunks));
    };
    const keep = (chunk: Buffer): void => {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MOST_BODY_BYTES) finish();
    };
    incoming.on("data", keep).on("end", finish).on("error", reject);
  });
}
