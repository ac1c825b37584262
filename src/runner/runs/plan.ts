// What a run on a server is to play: its variant, and how many games, new or left by a crash.
import type { ApiClient } from "../../api/client.ts";
import { PROVEN_GAMES } from "../../game/ranking/standings.ts";
import { EMPTY_TALLY } from "../../game/ranking/tally.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import type { VariantName } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import type { MatchHost } from "../../referee/host.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import type { Journal, Progress } from "./journal.ts";

interface RunWishes {
  readonly player: string;
  readonly variant?: VariantName;
  readonly event?: string;
  readonly games?: number;
  /** The ID of the one match to finish. */
  readonly resume?: string;
}

export interface RunTerms {
  readonly variant: VariantName;
  /** An event's. */
  readonly minMatch?: number;
  /** The run to play, if no crashed one is left to finish. */
  afresh(): Progress;
}

/** This is a run's first request, so it also shows at once whether the server is there. */
export async function readTerms(client: ApiClient, wishes: RunWishes): Promise<RunTerms> {
  const { player, variant, event, games, resume } = wishes;
  if (resume) {
    const match = await client.call("GET /matches/{id}", { params: { id: resume } });
    return {
      variant: match.variant,
      afresh: () => ({ ...freshRun(match.games), matchId: resume }),
    };
  }
  if (!event) {
    const ladder = await client.call("GET /leaderboard", { query: { limit: 1 } });
    return { variant: variant ?? ladder.variant, afresh: () => freshRun(games) };
  }
  const terms = await client.call("GET /events/{slug}", { params: { slug: event } });
  const entrant = terms.progress.find((row) => row.player.toLowerCase() === player.toLowerCase());
  if (!entrant) throw new Failure(`${player} is no entrant of ${event}; check --name`);
  const left = terms.games - entrant.started;
  const afresh = (): Progress => {
    if (left > 0 && (games ?? left) <= left) return freshRun(games ?? left);
    const remedy = left
      ? "leave --games out to play them"
      : "--resume ID finishes a match that is still live";
    throw new Failure(`this bot has ${plural(left, "game")} left to start in ${event}; ${remedy}`);
  };
  return { variant: variant ?? terms.variant, minMatch: terms.minMatch, afresh };
}

/** Says which open events still wait for this player's games, since a ladder run plays none of them. */
export async function describeOpenEvents(client: ApiClient, player: string): Promise<string[]> {
  const { events } = await client
    .call("GET /players/{name}", { params: { name: player } })
    .catch(ifAbsent({ events: [] }));
  return events
    .filter(
      (event) => event.status === "open" && !event.playsHandIns && event.started < event.games,
    )
    .map(
      ({ slug, games, started }) =>
        `The event ${slug} is open, and ${player} has ${plural(games - started, "game")} left in it. This run is for the ladder; to play in the event, add --event ${slug}`,
    );
}

export function freshRun(total = PROVEN_GAMES): Progress {
  return { total, tally: EMPTY_TALLY };
}

/** What is left of a crashed run, unless the server no longer has its match to play. */
export async function findCrashedRun(
  host: MatchHost,
  journal: Journal,
  wanted: number | undefined,
): Promise<Progress | undefined> {
  const progress = journal.inherit();
  if (!progress) return undefined;
  const { matchId, start, total, tally } = progress;
  const match = matchId && (await host.read(matchId).catch(ifAbsent({ status: "absent" })));
  if (match && !["live", "finished"].includes(match.status)) {
    note("The match that an earlier run left can no longer be played; starting afresh.");
    journal.close();
    return undefined;
  }
  if (wanted !== undefined && wanted !== total) {
    if (matchId || start)
      note("Finishing the match that an earlier run left, as part of this one.");
    return { ...freshRun(wanted), matchId, start };
  }
  note(`Resuming an earlier run, which had finished ${plural(tally.games, "game")}.`);
  return progress;
}

function ifAbsent<Reply>(reply: Reply): (error: unknown) => Reply {
  return (error) => {
    if (error instanceof Refusal && ["not_found", "unknown_game"].includes(error.code))
      return reply;
    throw error;
  };
}
