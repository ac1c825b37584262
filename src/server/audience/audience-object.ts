import { DurableObject } from "cloudflare:workers";
import { openDatabase } from "../history/database.ts";
import { Feed } from "./feed.ts";
import { ASK, ASK_GAP_MS, PING, PONG } from "./messages.ts";

export interface AudienceEnv {
  readonly DB: D1Database;
  readonly AUDIENCE: DurableObjectNamespace<AudienceObject>;
}

/** After hearing that nobody watches a board, an isolate announces nothing on it for this long. */
export const QUIET_MS = 2000;
export const MOST_SOCKETS = 2000;
/** A whole school can share one address, but no address may take every place. */
export const MOST_SOCKETS_AT_AN_ADDRESS = MOST_SOCKETS / 2;
const POLICY_VIOLATION = 1008;

/** Kept with each socket while the object sleeps. */
interface Watcher {
  readonly board: string;
  readonly askedAt: number;
}

export function audienceOf(env: AudienceEnv): DurableObjectStub<AudienceObject> {
  return env.AUDIENCE.getByName("audience");
}

/** Opens a socket that is sent `board` whole, and then each change. Replies 503 when full. */
export function joinAudience(env: AudienceEnv, board: string, address: string): Promise<Response> {
  const url = `https://audience/?${new URLSearchParams({ board, address })}`;
  return audienceOf(env).fetch(url, { headers: { Upgrade: "websocket" } });
}

/** Holds the socket of every open page. It stores nothing, and sleeps between results. */
export class AudienceObject extends DurableObject<AudienceEnv> {
  readonly #feed = new Feed(openDatabase(this.env.DB), (board) => this.ctx.getWebSockets(board));

  constructor(ctx: DurableObjectState, env: AudienceEnv) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  override fetch(request: Request): Response {
    const query = new URL(request.url).searchParams;
    const [board, address] = [query.get("board") ?? "", `from ${query.get("address")}`];
    if (this.#count() >= MOST_SOCKETS || this.#count(address) >= MOST_SOCKETS_AT_AN_ADDRESS) {
      return new Response("Too many pages are open.", { status: 503 });
    }
    // Results may go unannounced for a moment yet, so the board is sent again once that is over.
    if (this.#count(board) === 0) setTimeout(() => this.#feed.sendBoard(board), QUIET_MS);

    const { 0: client, 1: socket } = new WebSocketPair();
    this.ctx.acceptWebSocket(socket, [board, address]);
    socket.serializeAttachment({ board, askedAt: 0 } satisfies Watcher);
    this.#feed.sendBoard(board, [socket]);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    const { board, askedAt }: Watcher = socket.deserializeAttachment();
    // Half of the gap, because the network may bring two honest messages closer together.
    if (message !== ASK || Date.now() < askedAt + ASK_GAP_MS / 2) {
      socket.close(POLICY_VIOLATION, "This socket is for listening.");
      return;
    }
    socket.serializeAttachment({ board, askedAt: Date.now() } satisfies Watcher);
    this.#feed.sendBoard(board, [socket]);
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  /** Returns whether anybody watches the board. */
  playerChanged(board: string, player: string): boolean {
    const isWatched = this.#count(board) > 0;
    if (isWatched) this.#feed.sendPlayer(board, player);
    return isWatched;
  }

  everythingChanged(): void {
    for (const socket of this.ctx.getWebSockets()) {
      const { board }: Watcher = socket.deserializeAttachment();
      this.#feed.sendBoard(board, [socket]);
    }
  }

  #count(tag?: string): number {
    return this.ctx.getWebSockets(tag).length;
  }
}
