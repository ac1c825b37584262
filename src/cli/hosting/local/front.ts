// The one port that callers reach. The runtime's own ports, with its inspector, stay on loopback.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { Socket } from "node:net";
import { Duplex, PassThrough } from "node:stream";
import { Failure } from "../../../terminal/failure.ts";
import { type Backend, MOST_HEADER_BYTES, rawHead, relay, relayWebSocket } from "./relay.ts";

/** Long enough for a bot that thinks between guesses to keep its connection. */
const KEEP_ALIVE_MS = 120_000;

type ParseError = NodeJS.ErrnoException & { rawPacket?: Buffer };

/** Callers wait for the backend. Returns the function that closes the port again. */
export async function openFront(
  ip: string,
  port: number,
  backend: Promise<Backend>,
): Promise<() => void> {
  const servers = [await listen(ip === "localhost" ? "127.0.0.1" : ip, port, backend)];
  if (ip === "localhost" || ip === "0.0.0.0") {
    // Some programs try ::1 first for localhost. Not every computer has it.
    await listen("::1", port, backend).then(
      (server) => servers.push(server),
      () => undefined,
    );
  }
  return () => {
    for (const server of servers) server.close();
  };
}

async function listen(ip: string, port: number, backend: Promise<Backend>): Promise<Server> {
  const options = {
    keepAliveTimeout: KEEP_ALIVE_MS,
    maxHeaderSize: MOST_HEADER_BYTES,
    requireHostHeader: false,
  };
  const server = createServer(options, (request, response) => {
    backend.then((ready) => relay(ready, request, response)).catch(() => response.destroy());
  });
  server.on("upgrade", (request, socket, head) => {
    const { upgrade, ...headers } = request.headers;
    if (upgrade?.toLowerCase() === "websocket") {
      socket.on("error", () => undefined).unshift(head);
      backend
        .then((ready) => ready.portFor(request.url ?? ""))
        .then((runtimePort) => relayWebSocket(runtimePort, request, socket))
        .catch(() => socket.destroy());
      return;
    }
    // Java's client offers HTTP/2 with every request. Read the request again, without the offer.
    const firstLine = `${request.method} ${request.url} HTTP/${request.httpVersion}`;
    socket.unshift(Buffer.concat([rawHead(firstLine, headers), head]));
    server.emit("connection", socket);
  });
  server.on("clientError", (error: ParseError, socket: Socket) => repair(server, error, socket));
  await once(server.listen({ port, host: ip, backlog: 4096 }), "listening").catch((error) => {
    throw cannotListen(error, ip, port);
  });
  return server;
}

/** Node refuses a URL with an unescaped letter such as ë. The Worker has a better answer for it. */
function repair(server: Server, { code, rawPacket }: ParseError, socket: Socket): void {
  const [, firstLine = "", rest] =
    /^(GET [^\r\n]*)(.*\r\n\r\n)$/s.exec(rawPacket?.toString("latin1") ?? "") ?? [];
  const escaped = firstLine.replace(
    /[\x80-\xff]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16)}`,
  );
  if (code !== "HPE_INVALID_URL" || escaped === firstLine) {
    socket.end(rawHead("HTTP/1.1 400 Bad Request", { connection: "close" }), () =>
      socket.destroy(),
    );
    return;
  }
  const readable = new PassThrough();
  readable.write(`${escaped}\r\nConnection: close${rest}`, "latin1");
  const { remoteAddress } = socket;
  server.emit(
    "connection",
    Object.assign(Duplex.from({ readable, writable: socket }), { remoteAddress }),
  );
}

function cannotListen({ code, message }: NodeJS.ErrnoException, ip: string, port: number): Failure {
  if (code === "EADDRINUSE") {
    return new Failure(
      `port ${port} is in use by a program that does not have this data; stop it, or choose another with --port`,
    );
  }
  if (code === "EACCES") return new Failure(`you may not use port ${port}; try --port 8787`);
  return new Failure(`cannot listen on ${ip} (${code ?? message}); is it this computer's address?`);
}
