import type { Move } from "../rules/feedback.ts";

/** Plays one game: given its moves so far, and nothing else, it names the next guess. */
export type Solver = (moves: readonly Move[]) => string;

/** Makes a solver for each new game. */
export type Bot = () => Solver;
