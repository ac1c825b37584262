import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { ERRORS } from "../../api/errors.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { describeError, Failure } from "../../terminal/failure.ts";
import { temporaryPath } from "../programs/cleanup.ts";
import type { Access } from "../programs/launch.ts";
import type { Program } from "../programs/program.ts";
import { findAddresses } from "./addresses.ts";
import { answer } from "./answer.ts";
import { leasePort, listen, type PortLease, type Responder } from "./listeners.ts";
import { LOOPBACK } from "./redirect.ts";
import type { RunGames } from "./run-games.ts";

/** A sandbox has a network of its own, so every run can use the same port. */
const SANDBOX_PORT = 48_787;
const MOST_BODY_BYTES = 512 * 1024;
const TLS_HANDSHAKE = 0x16;

let sockets = 0;

/** The routes for one run of a program, at every address that it may call. */
export class RoutesServer implements Responder {
  port = SANDBOX_PORT;
  access: Access["routes"];
  /** The ports that it has called, those in its source that are not ours, and whether it tried https. */
  readonly seen = { ports: new Set<number>(), busyPorts: new Set<number>(), secure: false };
  requests = 0;
  /** Requests that wait for a server's reply. */
  held = 0;
  onReply: (request: string, reply: string) => void = () => undefined;
  #server: Server | undefined;
  readonly #leases: PortLease[] = [];

  constructor(
    private readonly program: Program,
    private readonly games: RunGames,
  ) {}

  async open(): Promise<void> {
    const { launch, dialect } = this.program;
    const socket = launch.sandbox && temporaryPath(`${sockets++}.sock`);
    const where = socket ? { path: socket } : { host: LOOPBACK, port: 0 };
    this.#server = await listen(this.respond, where).catch((error: unknown) => {
      throw new Failure(`the routes could not be served: ${describeError(error)}`);
    });
    this.#refuseSecure(this.#server);
    if (socket) {
      const addresses = [{ host: LOOPBACK, port: this.port }, ...findAddresses(launch.source)];
      this.access = { socket, addresses };
      return;
    }
    this.port = (this.#server.address() as AddressInfo).port;
    // In order, so that two runs never each hold a port that the other waits for.
    for (const port of dialect.ports.toSorted((a, b) => a - b)) {
      const lease = await leasePort(port, this);
      this.#leases.push(lease);
      if (!lease.isOurs) this.seen.busyPorts.add(port);
    }
  }

  /** For a run that will start no more games that count. */
  sharePorts(): void {
    for (const lease of this.#leases) lease.share();
  }

  close(): void {
    for (const lease of this.#leases) lease.end();
    this.#server?.close().closeAllConnections();
  }

  owns(path: string): boolean {
    return path.split(/\W+/).some((part) => this.games.has(part));
  }

  readonly respond = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    this.requests++;
    this.held++;
    this.seen.ports.add(request.socket.localPort ?? 0);
    const [status, reply] = await this.#reply(request);
    this.held--;
    const path = (request.url ?? "").replace(/^http:\/\/[^/]*/, "");
    this.onReply(`${request.method} ${path}`, reply);
    const type = reply.startsWith("{") ? "application/json" : "text/plain";
    const headers = {
      "Content-Type": `${type}; charset=UTF-8`,
      "Content-Length": Buffer.byteLength(reply),
    };
    response.writeHead(status, headers).end(reply);
  };

  async #reply(request: IncomingMessage): Promise<[status: number, text: string]> {
    try {
      const length = Number(request.headers["content-length"] ?? 0);
      if (length > MOST_BODY_BYTES) throw new Refusal("too_large", "the body is too large");
      const url = new URL((request.url ?? "").replace(/^\/+/, "/"), `http://${LOOPBACK}`);
      const body = length > 0 ? await text(request) : "";
      const key = request.headers["idempotency-key"]?.toString();
      return [200, await answer(this.games, { url, body, key }, this.program.dialect.reply)];
    } catch (error) {
      const code = error instanceof Refusal ? error.code : "invalid_request";
      return [ERRORS[code].status, `ERROR ${code}: ${describeError(error)}`];
    }
  }

  /** An https call arrives as a handshake that is no HTTP, perhaps through a proxy's tunnel. */
  #refuseSecure(server: Server): void {
    server.on("connect", (_request, socket) => {
      // Some clients tunnel plain HTTP too, so the tunnel leads back here.
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      server.emit("connection", socket);
    });
    server.on("clientError", (error: Error & { rawPacket?: Buffer }, socket) => {
      this.seen.secure ||= error.rawPacket?.[0] === TLS_HANDSHAKE;
      socket.destroy();
    });
  }
}
