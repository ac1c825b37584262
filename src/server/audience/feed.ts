import type { Database } from "../history/database.ts";
import { logFailure } from "../log.ts";
import type { Message } from "./messages.ts";
import { findBoard, readPlayers, readView } from "./read-view.ts";

/** News that arrives this soon after a round of pushes waits, and shares the next round. */
export const ROUND_GAP_MS = 250;
const INTERNAL_ERROR = 1011;

/** What the pages that watch one board have yet to be told. */
interface Owed {
  /** Every page needs these players' totals. Each is listed once for each match that it has ended. */
  readonly players: string[];
  /** These pages need the whole board. */
  readonly sockets: Set<WebSocket>;
}

/**
 * Reads what has changed and pushes it. News only says where to look, and each round of reads ends
 * before the next begins, so a page never gets older figures after newer ones.
 */
export class Feed {
  #owed = new Map<string, Owed>();
  #rounds = Promise.resolve();
  #lastRoundAt = 0;

  constructor(
    private readonly db: Database,
    private readonly watchersOf: (board: string) => WebSocket[],
  ) {}

  sendPlayer(board: string, player: string): void {
    this.#owe(board).players.push(player);
  }

  sendBoard(board: string, sockets = this.watchersOf(board)): void {
    for (const socket of sockets) this.#owe(board).sockets.add(socket);
  }

  #owe(board: string): Owed {
    if (this.#owed.size === 0) this.#rounds = this.#rounds.then(() => this.#round());
    const owed = this.#owed.get(board) ?? { players: [], sockets: new Set() };
    this.#owed.set(board, owed);
    return owed;
  }

  async #round(): Promise<void> {
    const wait = Math.min(this.#lastRoundAt + ROUND_GAP_MS - Date.now(), ROUND_GAP_MS);
    if (wait > 0) await scheduler.wait(wait);
    this.#lastRoundAt = Date.now();
    const boards = [...this.#owed];
    this.#owed.clear();
    await Promise.all(boards.map(([board, owed]) => this.#pushOrHangUp(board, owed)));
  }

  async #pushOrHangUp(board: string, owed: Owed): Promise<void> {
    try {
      await this.#push(board, owed);
    } catch (error) {
      logFailure("push", error);
      // A page must not look live while it misses news. It will connect again and catch up.
      for (const socket of this.watchersOf(board)) socket.close(INTERNAL_ERROR);
    }
  }

  async #push(board: string, { players, sockets }: Owed): Promise<void> {
    const found = await findBoard(this.db, board);
    if (!found) return send(this.watchersOf(board), { kind: "gone" });
    if (sockets.size > 0)
      send([...sockets], { kind: "board", view: await readView(this.db, found) });
    if (players.length === 0) return;
    const change = await readPlayers(this.db, found, players.length, players);
    // A hidden player has no totals to show.
    if (change.totals.length > 0) send(this.watchersOf(board), { kind: "change", change });
  }
}

function send(sockets: readonly WebSocket[], message: Message): void {
  const text = JSON.stringify(message);
  for (const socket of sockets) {
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
  }
}
