import type { Context, Env } from "hono";
import type { GuessReply } from "../../game/rules/play.ts";
import type { MatchReport, NewMatch } from "../matches.ts";

/** The body of `POST /matches`, or the options of a `newgame` in that form. */
export type Start = NewMatch & {
  /** What follows the name in a `newgame`'s path, which may be a key. Only a `newgame` has it. */
  readonly extra?: string;
};

export interface Started {
  readonly id: string;
  readonly variant: MatchReport["variant"];
  readonly expiresAt: number;
}

/** Already serialized: on the server an object writes it, which spares the Worker's CPU time. */
export type Json = string | ReadableStream<Uint8Array>;

/**
 * Keeps the matches behind the play routes: the server in its objects, and the runner in memory for
 * a program that it has started. Names, IDs and guesses arrive as they were typed.
 */
export interface PlayStore {
  start(start: Start): Promise<Started>;
  guess(id: string, guess: string, turn: number | undefined): Promise<GuessReply>;
  /** Gives a TurnReply. */
  turn(id: string, turn: number, guesses: readonly unknown[]): Promise<Json>;
  /** Gives a MatchReport, as `resign` does. */
  read(id: string): Promise<Json>;
  resign(id: string): Promise<Json>;
  /** How many fields the reply to a guess has. */
  replyFields(): "four" | "three";
}

export type StoreFor<E extends Env> = (c: Context<E>) => PlayStore;
