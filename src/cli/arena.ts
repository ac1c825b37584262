import { type MatchReport, reportMatch } from "../contract/report.ts";
import { drawSecret } from "../rules/codes.ts";
import type { Match } from "../rules/match.ts";
import { playTurn, resign, type TurnReply } from "../rules/play.ts";
import type { Random } from "../rules/random.ts";
import { unknownGame } from "../rules/refusal.ts";
import { VARIANTS, type VariantName } from "../rules/variants.ts";
import type { ServerApi } from "./server-api.ts";

/** Where matches are played. Offline and on a server, a player sees exactly the same. */
export interface Arena {
  /** Returns the new match's ID. */
  start(games: number): Promise<string>;
  read(id: string): Promise<MatchReport>;
  turn(id: string, turn: number, guesses: readonly (string | null)[]): Promise<TurnReply>;
  resign(id: string): Promise<unknown>;
}

export function offlineArena(variant: VariantName, random: Random, chosen?: string): Arena {
  let match: Match | undefined;
  const current = (): Match => {
    if (!match) throw unknownGame();
    return match;
  };
  return {
    async start(games) {
      const startedAt = Date.now();
      match = {
        id: "OFFLINE",
        player: "",
        variant,
        event: null,
        practice: true,
        startedAt,
        // Nothing here checks the expiry: an offline game may take as long as it likes.
        expiresAt: startedAt,
        turnMs: [],
        games: Array.from({ length: games }, () => ({
          secret: chosen ?? drawSecret(VARIANTS[variant], random),
          guesses: "",
        })),
      };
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

export interface MatchTerms {
  readonly player: string;
  readonly variant: VariantName;
  readonly event?: string;
  readonly practice?: boolean;
  readonly secrets?: readonly string[];
}

export interface MatchSummary {
  readonly id: string;
  readonly variant: VariantName;
  readonly event: string | null;
  readonly practice: boolean;
  readonly status: string;
  readonly games: number;
  readonly startedAt: string;
  readonly mean: number | null;
  readonly voidReason: string | null;
}

export function serverArena(api: ServerApi, terms: MatchTerms): Arena {
  const read = (id: string): Promise<MatchReport> => api.request("GET", `/matches/${id}`);

  // A start whose reply was lost has still spent its event slots. The key can find it.
  const findUnplayed = async (games: number): Promise<MatchReport | undefined> => {
    if (!api.token) return undefined;
    const { matches } = await api.request<{ matches: MatchSummary[] }>(
      "GET",
      `/players/${terms.player}/matches?limit=1`,
    );
    const [newest] = matches;
    const isAlike =
      newest?.status === "live" &&
      newest.voidReason === null &&
      newest.games === games &&
      newest.variant === terms.variant &&
      newest.event === (terms.event ?? null) &&
      newest.practice === (terms.practice ?? false);
    const match = isAlike ? await read(newest.id) : undefined;
    return match?.turn === 0 ? match : undefined;
  };

  return {
    async start(games) {
      const options = { body: { ...terms, games }, recover: () => findUnplayed(games) };
      return (await api.request<{ id: string }>("POST", "/matches", options)).id;
    },
    read,
    turn: (id, turn, guesses) =>
      api.request("POST", `/matches/${id}/turns`, { body: { turn, guesses } }),
    resign: (id) => api.request("POST", `/matches/${id}/resign`),
  };
}
