import type { Context } from "hono";
import type { Bar } from "../../game/display/bars.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import type { MatchRow } from "../../server/history/matches.ts";
import { parseBar } from "./histogram.tsx";

export const GAMES_PER_PAGE = 50;

/** A page of a match's list of games. A replay carries it along, so that it can lead back there. */
export interface Place {
  readonly from: number;
  readonly bar: Bar | undefined;
}

/** With no options, it is the page that lists the game of this `number`. */
export function readPlace(c: Context, match: MatchRow, number: number): Place {
  const from = c.req.query("from");
  return {
    from: from ? parseGameNumber(from, match) : number - ((number - 1) % GAMES_PER_PAGE),
    bar: parseBar(c.req.query("guesses"), rulesOf(match.variant).worstScore),
  };
}

export function placeQuery({ from, bar }: Place): string {
  return bar === undefined ? `?from=${from}` : `?from=${from}&guesses=${bar}`;
}

export function parseGameNumber(text: string, { id, size }: MatchRow): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= 1 && number <= size) return number;
  throw new Refusal(
    "not_found",
    `${id} has no such game; it has ${plural(size, "game")}, numbered from 1`,
  );
}
