import { setTimeout as sleep } from "node:timers/promises";
import { createBot } from "../src/game/bots/strategies.ts";
import type { Feedback, Move } from "../src/game/rules/feedback.ts";
import { type Random, randomBelow } from "../src/game/rules/random.ts";
import { NAMED_GAMES } from "../src/game/rules/variants.ts";
import type { LocalServer } from "../test/support/local-server.ts";
import { send } from "./client.ts";

const ATTEMPTS = 600;
const bot = createBot("knuth", NAMED_GAMES.classic, "");

/** Bots that keep their own record of every guess that the server answered. */
export class SoakPlayers {
  /** By match ID, each game's moves. */
  readonly record = new Map<string, Move[][]>();
  readonly answered = { single: 0, match: 0 };
  /** Replies that a correct server never gives. */
  readonly surprises: string[] = [];

  constructor(
    private readonly server: LocalServer,
    private readonly random: Random,
  ) {}

  async playSingle(): Promise<void> {
    const id = await this.#insist(`/himastermind/newgame/${this.#name()}?variant=classic`);
    if (!id) return;
    const moves: Move[] = [];
    this.record.set(id, [moves]);
    while (moves.at(-1)?.right !== 4 && !this.#walksAway()) {
      const guess = bot()(moves);
      const reply = await this.#insist(
        `/himastermind/play/${id}/${guess}?turn=${moves.length + 1}`,
      );
      if (!reply) return;
      const [right = -1, wrong = -1] = reply.split(" ").map(Number);
      moves.push({ guess, right, wrong });
      this.answered.single++;
    }
  }

  async playMatch(): Promise<void> {
    const games = 2 + randomBelow(this.random, 999);
    const started = await this.#insist("/api/v1/matches", {
      player: this.#name(),
      games,
      variant: "classic",
    });
    if (!started) return;
    const { id } = JSON.parse(started);
    const histories = Array.from({ length: games }, (): Move[] => []);
    this.record.set(id, histories);
    for (let turn = 1, remaining = games; remaining > 0 && !this.#walksAway(); turn++) {
      const guesses = histories.map((moves) => (moves.at(-1)?.right === 4 ? null : bot()(moves)));
      const text = await this.#insist(`/api/v1/matches/${id}/turns`, { turn, guesses });
      if (!text) return;
      const reply: { feedback: (Feedback | null)[]; remaining: number } = JSON.parse(text);
      reply.feedback.forEach((feedback, index) => {
        if (!feedback) return;
        histories[index]?.push({ guess: guesses[index] ?? "", ...feedback });
        this.answered.match++;
      });
      remaining = reply.remaining;
    }
  }

  /** Resends until there is an answer. Gives undefined if the game cannot go on. */
  async #insist(path: string, body?: unknown): Promise<string | undefined> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const reply = await send(this.server, path, body).catch(() => undefined);
      if (reply && reply.status < 300) return reply.text;
      if (reply && reply.status < 500 && reply.status !== 429) {
        if (!reply.text.includes("expired")) this.surprises.push(`${path}: ${reply.text}`);
        return undefined;
      }
      await sleep(250);
    }
    this.surprises.push(`${path} was never answered`);
    return undefined;
  }

  #name(): string {
    return `Bot${randomBelow(this.random, 30)}`;
  }

  /** Some games are left for their alarm to end. */
  #walksAway(): boolean {
    return randomBelow(this.random, 50) === 0;
  }
}
