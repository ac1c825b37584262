import type { Message } from "../../api/watch/messages.ts";
import type { Database } from "../history/database.ts";
import { logFailure } from "../log.ts";
import { findBoard, readPlayers, readTopic } from "./read-view.ts";

/** News that arrives this soon after a topic's round of pushes waits, and shares the next round. */
const ROUND_GAP_MS = 250;
const INTERNAL_ERROR = 1011;

/** What the pages that follow one topic have yet to be told. */
class Owed {
  /** These pages need all of it. */
  readonly sockets = new Set<WebSocket>();
  /** Every page needs these players' totals, and these matches of theirs. */
  readonly players = new Set<string>();
  readonly matches = new Set<string>();
}

/**
 * Reads what has changed and pushes it. News only says where to look, and each round of a topic's
 * reads ends before its next begins, so a page never gets older figures after newer ones.
 */
export class Feed {
  readonly #owed = new Map<string, Owed>();
  readonly #rounds = new Map<string, Promise<void>>();

  constructor(
    private readonly db: Database,
    private readonly watchersOf: (topic: string) => WebSocket[],
  ) {}

  sendPlayer(board: string, player: string, match: string): void {
    if (this.watchersOf(board).length === 0) return;
    this.#owe(board).players.add(player);
    this.#owe(board).matches.add(match);
  }

  sendWhole(topic: string, sockets = this.watchersOf(topic)): void {
    for (const socket of sockets) this.#owe(topic).sockets.add(socket);
  }

  #owe(topic: string): Owed {
    const known = this.#owed.get(topic);
    if (known) return known;
    const owed = new Owed();
    this.#owed.set(topic, owed);
    const last = this.#rounds.get(topic) ?? Promise.resolve();
    this.#rounds.set(
      topic,
      last.then(() => this.#round(topic, owed)),
    );
    return owed;
  }

  async #round(topic: string, owed: Owed): Promise<void> {
    this.#owed.delete(topic);
    await this.#push(topic, owed).catch((error: unknown) => {
      logFailure("push", error);
      // A page must not look live while it misses news. It will connect again and catch up.
      for (const socket of this.watchersOf(topic)) socket.close(INTERNAL_ERROR);
    });
    await scheduler.wait(ROUND_GAP_MS);
    if (!this.#owed.has(topic)) this.#rounds.delete(topic);
  }

  async #push(topic: string, { sockets, players, matches }: Owed): Promise<void> {
    if (sockets.size > 0) send(sockets, await readTopic(this.db, topic));
    const board = players.size > 0 && (await findBoard(this.db, topic));
    if (!board) return;
    const change = await readPlayers(this.db, board, [...players], matches);
    // A hidden player has no totals to show.
    if (change.totals.length > 0) send(this.watchersOf(topic), { kind: "change", change });
  }
}

export function send(sockets: Iterable<WebSocket>, message: Message): void {
  const text = JSON.stringify(message);
  for (const socket of sockets) {
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
  }
}
