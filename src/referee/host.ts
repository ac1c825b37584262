import type { ApiClient } from "../api/client.ts";
import type { MatchReport, NewMatch, TurnReply } from "../api/matches.ts";
import { reportMatch } from "../api/report.ts";
import { drawIdempotencyKey } from "../game/rules/identifiers.ts";
import type { Match } from "../game/rules/match.ts";
import { newMatch } from "../game/rules/new-match.ts";
import { playTurn, resign } from "../game/rules/play.ts";
import { unknownGame } from "../game/rules/refusal.ts";
import type { Variant } from "../game/rules/variants.ts";
import { secureRandom } from "../game/secure-random.ts";

/** Holds the secrets and plays matches. Offline and on a server, a player sees exactly the same. */
export interface MatchHost {
  /** Returns the new match's ID. The same `key` again gives the same match. */
  start(games: number, key?: string): Promise<string>;
  read(id: string): Promise<MatchReport>;
  turn(id: string, turn: number, guesses: (string | null)[]): Promise<TurnReply>;
  resign(id: string): Promise<unknown>;
}

export function offlineHost(variant: Variant, deal: () => string): MatchHost {
  let match: Match | undefined;
  const current = (): Match => {
    if (!match) throw unknownGame();
    return match;
  };
  return {
    async start(games) {
      match = offlineMatch(variant, Array.from({ length: games }, deal));
      return match.id;
    },
    read: async () => reportMatch(current()),
    async turn(_id, turn, guesses) {
      const step = playTurn(current(), turn, guesses, Date.now());
      match = step.match;
      return step.reply;
    },
    async resign() {
      match = resign(current(), Date.now());
    },
  };
}

export function offlineMatch(variant: Variant, secrets: readonly string[]): Match {
  const startedAt = Date.now();
  // Nothing offline checks the expiry: a game may take as long as it likes.
  const times = { startedAt, expiresAt: startedAt };
  return newMatch(
    { id: "OFFLINE", player: "", variant, event: null, practice: true, ...times },
    secrets,
  );
}

export function serverHost(client: ApiClient, terms: Omit<NewMatch, "games">): MatchHost {
  return {
    async start(games, idempotencyKey = drawIdempotencyKey(secureRandom)) {
      return (await client.call("POST /matches", { body: { ...terms, games }, idempotencyKey })).id;
    },
    read: (id) => client.call("GET /matches/{id}", { params: { id } }),
    turn: (id, turn, guesses) =>
      client.call("POST /matches/{id}/turns", { params: { id }, body: { turn, guesses } }),
    resign: (id) => client.call("POST /matches/{id}/resign", { params: { id } }),
  };
}
