import { DurableObject } from "cloudflare:workers";
import {
  ASK,
  ASK_GAP_MS,
  isBoardTopic,
  isPageTopic,
  PING,
  PONG,
  TOPICS,
} from "../../api/watch/messages.ts";
import { openDatabase } from "../history/database.ts";
import { Feed, send } from "./feed.ts";
import type { News } from "./news.ts";
import { canBeRead } from "./read-view.ts";

export interface AudienceEnv {
  readonly DB: D1Database;
  readonly AUDIENCE: DurableObjectNamespace<AudienceObject>;
}

/** After hearing that no page is open, an isolate announces nothing for this long. */
export const QUIET_MS = 2000;
export const MOST_SOCKETS = 2000;
/** A whole school can share one address, but no address may take every place. */
export const MOST_SOCKETS_AT_AN_ADDRESS = MOST_SOCKETS / 2;
/** A topic takes five queries, and the Free plan allows 50 to a call. */
const MOST_TOPICS_A_CALL = 7;
const POLICY_VIOLATION = 1008;

export function audienceOf(env: AudienceEnv): DurableObjectStub<AudienceObject> {
  return env.AUDIENCE.getByName("audience");
}

/** Opens a socket that is sent its topics whole, and then each change. Replies 503 when full. */
export function joinAudience(env: AudienceEnv, topics: string[], from: string): Promise<Response> {
  const url = `https://audience/?${new URLSearchParams({ topics: topics.join("&"), from })}`;
  return audienceOf(env).fetch(url, { headers: { Upgrade: "websocket" } });
}

/** Holds the socket of every open page, tagged with its topics. It stores nothing, and sleeps. */
export class AudienceObject extends DurableObject<AudienceEnv> {
  readonly #feed = new Feed(openDatabase(this.env.DB), (topic) => this.#sockets(topic));

  constructor(ctx: DurableObjectState, env: AudienceEnv) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  override fetch(request: Request): Response {
    const query = new URL(request.url).searchParams;
    const [topics, address] = [query.get("topics")?.split("&") ?? [], `from ${query.get("from")}`];
    const count = this.#sockets().length;
    if (count >= MOST_SOCKETS || this.#sockets(address).length >= MOST_SOCKETS_AT_AN_ADDRESS) {
      return new Response("Too many pages are open.", { status: 503 });
    }
    // News may go unannounced for a moment yet, so all is sent again once that is over.
    if (count === 0) setTimeout(() => this.hear("everything"), QUIET_MS);

    const { 0: client, 1: socket } = new WebSocketPair();
    this.ctx.acceptWebSocket(socket, [...topics, address]);
    for (const topic of topics.filter(canBeRead)) this.#feed.sendWhole(topic, [socket]);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    const askedAt: number = socket.deserializeAttachment() ?? 0;
    const board = this.ctx.getTags(socket).find(isBoardTopic);
    // Half of the gap, because the network may bring two honest messages closer together.
    if (!board || message !== ASK || Date.now() < askedAt + ASK_GAP_MS / 2) {
      socket.close(POLICY_VIOLATION, "This socket is for listening.");
      return;
    }
    socket.serializeAttachment(Date.now());
    this.#feed.sendWhole(board, [socket]);
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  /** Returns whether any page is open. */
  hear(news: News): boolean {
    if (news === "everything") {
      this.#resend([TOPICS.events, ...this.#topics().filter(isBoardTopic)]);
      this.#outdate(this.#topics().filter(isPageTopic));
    } else if ("event" in news) {
      this.#resend([TOPICS.events, TOPICS.board({ variant: "", ...news })]);
      this.#outdate(this.#topics().filter(isPageTopic));
    } else if ("players" in news) {
      this.#resend(news.boards.map(TOPICS.board));
      this.#outdate([TOPICS.players, ...news.players.map(TOPICS.player)]);
    } else {
      this.#feed.sendPlayer(TOPICS.board(news.board), news.player, news.match);
      this.#outdate([news.isVoid ? TOPICS.player(news.player) : TOPICS.results(news.player)]);
    }
    return this.#sockets().length > 0;
  }

  #resend(topics: readonly string[]): void {
    const watched = topics.filter((topic) => this.#sockets(topic).length > 0);
    for (const topic of watched.splice(0, MOST_TOPICS_A_CALL)) this.#feed.sendWhole(topic);
    // The other pages ask for theirs, which gives each board a call of its own.
    send(this.#socketsOfAny(watched), { kind: "outdated", part: "board" });
  }

  #outdate(topics: readonly string[]): void {
    send(this.#socketsOfAny(topics), { kind: "outdated", part: "page" });
  }

  #topics(): string[] {
    return [...new Set(this.#sockets().flatMap((socket) => this.ctx.getTags(socket)))];
  }

  #socketsOfAny(topics: readonly string[]): Set<WebSocket> {
    return new Set(topics.flatMap((topic) => this.#sockets(topic)));
  }

  #sockets(tag?: string): WebSocket[] {
    return this.ctx.getWebSockets(tag);
  }
}
