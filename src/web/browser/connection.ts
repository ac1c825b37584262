import { ASK, ASK_GAP_MS, type Message, PING, PONG } from "../../api/watch/messages.ts";

const PING_GAP_MS = 15_000;
const PATIENCE_MS = 10_000;
const POLL_GAP_MS = 60_000;
const FIRST_RETRY_MS = 1000;
/** Where polls work and sockets do not, the network probably forbids them, so they are tried less. */
const LONGEST_RETRY_MS = { polling: 300_000, otherwise: 60_000 };

export type ConnectionState = "connecting" | "live" | "polling" | "lost";

/** Hears of a board through a socket, or by slow polling while no socket will stay open. */
export class Connection {
  state: ConnectionState = "connecting";
  #heardAt = readClocks();
  #socket: WebSocket | undefined;
  /** Since when the socket has owed its first message, or the answer to a ping. */
  #waitingSince: number | undefined;
  #failures = 0;
  #next = { connect: 0, ping: 0, poll: 0, ask: 0 };

  constructor(
    private readonly url: string,
    private readonly receive: (message: Message) => void,
  ) {}

  /** Call it every second. While the page is out of sight, it makes no requests. */
  tick(): void {
    const now = performance.now();
    if (now > (this.#waitingSince ?? now) + PATIENCE_MS) this.#drop();
    if (this.state === "live" && this.#isDue("ping", PING_GAP_MS)) {
      this.#waitingSince ??= now;
      this.#socket?.send(PING);
    }
    if (document.hidden) return;
    if (!this.#socket && now >= this.#next.connect) this.#connect();
    if (this.state !== "live" && this.#failures > 1 && this.#isDue("poll", POLL_GAP_MS)) {
      this.#poll();
    }
  }

  /** How long ago the figures were last known to be current. */
  age(): number {
    // The stopwatch may stop while the computer sleeps, and the date may be set back.
    const now = readClocks();
    return Math.max(now.stopwatch - this.#heardAt.stopwatch, now.date - this.#heardAt.date);
  }

  /** Asks for the whole board again. */
  ask(): void {
    if (document.hidden || !this.#isDue("ask", ASK_GAP_MS)) return;
    if (this.state === "live") this.#socket?.send(ASK);
    if (this.state === "polling") this.#poll();
  }

  #isDue(task: "ping" | "poll" | "ask", gapMs: number): boolean {
    const now = performance.now();
    if (now < this.#next[task]) return false;
    this.#next[task] = now + gapMs;
    return true;
  }

  #connect(): void {
    this.#socket = new WebSocket(this.url.replace(/^http/, "ws"));
    this.#waitingSince = performance.now();
    this.#next.ping = performance.now() + PING_GAP_MS;
    this.#socket.onclose = () => this.#drop();
    this.#socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#waitingSince = undefined;
      this.#heardAt = readClocks();
      // Only a socket that has lasted counts as a success, or one that keeps dropping would spin.
      if (data === PONG) this.#failures = 0;
      else this.#hear(JSON.parse(data));
    };
  }

  #hear(message: Message): void {
    // A change means nothing until this socket has brought the board that it changes.
    if (message.kind === "change" && this.state !== "live") return;
    this.state = "live";
    this.receive(message);
  }

  #drop(): void {
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = undefined;
    this.#waitingSince = undefined;
    if (this.state !== "polling") this.state = "lost";
    const longest = LONGEST_RETRY_MS[this.state === "polling" ? "polling" : "otherwise"];
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, longest);
    // Spread out, because a restart drops every page at the same moment.
    this.#next.connect = performance.now() + wait * (0.5 + Math.random() / 2);
  }

  async #poll(): Promise<void> {
    const message: Message | undefined = await fetch(this.url, {
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
      .then((response) => (response.ok ? response.json() : []))
      .then(([first]) => first)
      .catch(() => undefined);
    // A socket that has opened meanwhile knows better.
    if (this.state === "live") return;
    this.state = message ? "polling" : "lost";
    if (!message) return;
    this.#heardAt = readClocks();
    this.receive(message);
  }
}

function readClocks(): { stopwatch: number; date: number } {
  return { stopwatch: performance.now(), date: Date.now() };
}
