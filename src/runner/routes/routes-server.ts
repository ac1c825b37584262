import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { describeError, Failure } from "../../terminal/failure.ts";
import { temporaryPath } from "../programs/cleanup.ts";
import type { ExchangeRecorder } from "../programs/exchange.ts";
import type { Access } from "../programs/launch.ts";
import type { Program } from "../programs/program.ts";
import { findAddresses } from "./addresses.ts";
import { leasePort, listen, type PortLease, type Responder } from "./listeners.ts";
import { LOOPBACK } from "./redirect.ts";
import type { RunMatches } from "./run-matches.ts";

/** A sandbox has a network of its own, so every run can use the same port. */
const SANDBOX_PORT = 48_787;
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
  recorder: ExchangeRecorder | undefined;
  #server: Server | undefined;
  readonly #leases: PortLease[] = [];

  constructor(
    private readonly program: Program,
    private readonly matches: RunMatches,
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
    return path.split(/\W+/).some((part) => this.matches.has(part));
  }

  readonly respond = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    this.requests++;
    this.held++;
    this.seen.ports.add(request.socket.localPort ?? 0);
    await this.#answer(request, response).catch(() => response.destroy());
    this.held--;
  };

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // On demand: most programs never call, and the routes' schemas are slow to load.
    const { app } = await import("./app.ts");
    const { method = "GET", url = "" } = request;
    // A call through a proxy setting names its host.
    const path = url.replace(/^(http:\/\/[^/]*)?\/*/, "/");
    const asked = new Request(`http://${LOOPBACK}${path}`, {
      method,
      headers: request.headers as Record<string, string>,
      body: method === "POST" ? request : undefined,
      duplex: "half",
    });
    const reply = await app.fetch(asked, { matches: this.matches });
    const text = await reply.text();
    this.recorder?.add("program", `${method} ${path}\n`);
    this.recorder?.add("runner", `${text}\n`);
    response.statusCode = reply.status;
    for (const [name, value] of reply.headers) response.setHeader(name, value);
    response.end(text);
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
