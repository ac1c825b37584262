import ReconnectingSocket from "partysocket/ws";
import { ASK, ASK_GAP_MS, type Message, PING, PONG } from "../../api/watch/messages.ts";

const PING_AFTER_MS = 15_000;
const PATIENCE_MS = 10_000;
const POLL_GAP_MS = 60_000;
/** So many sockets in a row have failed while the server could be reached: something forbids them. */
const TRIES_BEFORE_POLLING = 3;
const LASTING_MS = 3000;

export type ConnectionState = "connecting" | "live" | "polling" | "lost";

/** Hears of a page's topics through a socket, or by slow polling while no socket will stay open. */
export class Connection {
  state: ConnectionState = "connecting";
  #heardAt = readClocks();
  /** Since when the socket has owed its first message, or the answer to a ping. */
  #waitingSince: number | undefined;
  #tries = 0;
  #triedAt = 0;
  #askedAt = Number.NEGATIVE_INFINITY;
  readonly #socket = new ReconnectingSocket(() => this.#addressWhenWorthTrying(), [], {
    // Spread out, because a restart drops every page at the same moment.
    minReconnectionDelay: 500 + Math.random() * 500,
    maxReconnectionDelay: 2000,
    connectionTimeout: PATIENCE_MS,
    maxEnqueuedMessages: 0,
  });

  /** `onGap` is called whenever the page may have missed something. */
  constructor(
    private readonly url: string,
    private readonly receive: (message: Message) => void,
    private readonly onGap: () => void,
  ) {
    this.#socket.onopen = () => {
      this.#ping();
      onGap();
    };
    this.#socket.onmessage = ({ data }: MessageEvent<string>) => {
      [this.state, this.#heardAt, this.#waitingSince] = ["live", readClocks(), undefined];
      if (data !== PONG) receive(JSON.parse(data));
    };
    this.#socket.onclose = () => {
      if (this.state === "live" && performance.now() > this.#triedAt + LASTING_MS) this.#tries = 0;
      if (this.state !== "polling") this.state = "lost";
      this.#waitingSince = undefined;
    };
  }

  /** Call it every second while the page is in sight. A proxy can drop a socket and tell nobody. */
  checkPulse(): void {
    if (this.#waitingSince === undefined) {
      if (this.state === "live" && this.age() > PING_AFTER_MS) this.#ping();
    } else if (performance.now() > this.#waitingSince + PATIENCE_MS) {
      this.#socket.reconnect();
    }
  }

  /** How long ago the figures were last known to be current. */
  age(): number {
    // The stopwatch may stop while the computer sleeps, and the date may be set back.
    const now = readClocks();
    return Math.max(now.stopwatch - this.#heardAt.stopwatch, now.date - this.#heardAt.date);
  }

  /** Asks for the whole board again, unless it has just done so. */
  ask(): void {
    if (performance.now() < this.#askedAt + ASK_GAP_MS) return;
    this.#askedAt = performance.now();
    if (this.state === "polling") void this.#poll();
    else this.#socket.send(ASK);
  }

  #ping(): void {
    this.#waitingSince = performance.now();
    this.#socket.send(PING);
  }

  async #addressWhenWorthTrying(): Promise<string> {
    await whenInSight();
    if (this.#tries >= TRIES_BEFORE_POLLING) {
      await this.#poll();
      await new Promise((resolve) => setTimeout(resolve, POLL_GAP_MS)).then(whenInSight);
    }
    // Browsers delay a socket for longer after each that fails, Firefox by up to a minute. So none
    // is tried until a static file, which costs the server nothing, shows that it is back.
    if (this.state === "lost") await get("/favicon.svg");
    this.#tries++;
    this.#triedAt = performance.now();
    return this.url.replace(/^http/, "ws");
  }

  async #poll(): Promise<void> {
    const messages = await get(this.url)
      .then((response): Promise<Message[]> => response.json())
      .catch(() => undefined);
    // A socket that has opened meanwhile knows better.
    if (this.state === "live") return;
    this.state = messages ? "polling" : "lost";
    if (!messages) return;
    this.#heardAt = readClocks();
    this.onGap();
    for (const message of messages) this.receive(message);
  }
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url, {
    cache: "no-store",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response;
}

async function whenInSight(): Promise<void> {
  if (!document.hidden) return;
  await new Promise((resolve) =>
    document.addEventListener("visibilitychange", resolve, { once: true }),
  );
}

function readClocks(): { stopwatch: number; date: number } {
  return { stopwatch: performance.now(), date: Date.now() };
}
