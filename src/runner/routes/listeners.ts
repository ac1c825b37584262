import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { connect, type ListenOptions } from "node:net";
import pLimit, { type LimitFunction } from "p-limit";
import { LOOPBACK } from "./redirect.ts";

/** One run's side of the routes. */
export interface Responder {
  /** Whether a request is about one of its games. */
  owns(path: string): boolean;
  readonly respond: RequestListener;
}

interface FixedPort {
  readonly responders: Responder[];
  /** None if something else listens there. */
  servers: Promise<Server[]>;
  readonly inTurn: LimitFunction;
}

const fixedPorts = new Map<number, FixedPort>();

export async function listen(respond: RequestListener, where: ListenOptions): Promise<Server> {
  // A program may keep a connection open through its longest think.
  const server = createServer({ keepAliveTimeout: 0 }, respond).unref();
  await once(server.listen(where), "listening");
  return server;
}

export interface PortLease {
  readonly isOurs: boolean;
  /** Lets the next run start. This one goes on getting the requests about its own games. */
  share(): void;
  end(): void;
}

/** A port that sources name. Nothing tells one run's `newgame` from another's, so they take turns. */
export async function leasePort(port: number, responder: Responder): Promise<PortLease> {
  const fixed = fixedPorts.get(port) ?? openPort(port);
  const { responders, inTurn } = fixed;
  const share = await new Promise<() => void>((grant) => inTurn(() => new Promise<void>(grant)));
  responders.push(responder);
  const servers = await fixed.servers;
  const end = (): void => {
    if (!responders.includes(responder)) return;
    responders.splice(responders.indexOf(responder), 1);
    // A killed program's last `newgame` may still be on its way, and would take the next run's game.
    if (responders.length === 0 && servers.length > 0) {
      for (const server of servers) server.close().closeAllConnections();
      fixed.servers = takePort(port, responders);
    }
    share();
  };
  return { isOurs: servers.length > 0, share, end };
}

function openPort(port: number): FixedPort {
  const responders: Responder[] = [];
  const fixed = { responders, servers: takePort(port, responders), inTurn: pLimit(1) };
  fixedPorts.set(port, fixed);
  return fixed;
}

async function takePort(port: number, responders: readonly Responder[]): Promise<Server[]> {
  const respond: RequestListener = (request, response) => {
    const responder = responders.find((one) => one.owns(request.url ?? "")) ?? responders.at(-1);
    if (responder) responder.respond(request, response);
    else response.destroy();
  };
  // macOS and Windows would let us listen in front of a server that is on every interface.
  if (process.platform !== "linux" && (await isAnswering(port))) return [];
  const listenOn = (host: string): Promise<Server | undefined> =>
    listen(respond, { host, port }).catch(() => undefined);
  const first = await listenOn(LOOPBACK);
  return first ? [first, (await listenOn("::1")) ?? []].flat() : [];
}

function isAnswering(port: number): Promise<boolean> {
  const socket = connect(port, LOOPBACK);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
