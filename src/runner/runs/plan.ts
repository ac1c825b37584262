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

export interface RunWishes {
  readonly player: string;
  readonly variant?: VariantName;
  readonly event?: string;
  readonly games?: number;
  /** The ID of the one match to finish. */
  readonly resume?: string;
}

export interface RunTerms {
  readonly variant: VariantName;
  readonly entry?: { readonly gamesLeft: number; readonly minMatch: number };
}

/** This is a run's first request, so it also shows at once whether the server is there. */
export async function readTerms(client: ApiClient, wishes: RunWishes): Promise<RunTerms> {
  const { player, variant, event, resume } = wishes;
  if (resume) {
    return {
      variant: (await client.call("GET /matches/{id}", { params: { id: resume } })).variant,
    };
  }
  if (!event) {
    const ladder = await client.call("GET /leaderboard", { query: { limit: 1 } });
    return { variant: variant ?? ladder.variant };
  }
  const terms = await client.call("GET /events/{slug}", { params: { slug: event } });
  const entrant = terms.progress.find((row) => row.player.toLowerCase() === player.toLowerCase());
  if (!entrant) throw new Failure(`${player} is no entrant of ${event}; check --name`);
  const entry = { gamesLeft: terms.games - entrant.started, minMatch: terms.minMatch };
  return { variant: variant ?? terms.variant, entry };
}

/** Says which open events still wait for this player's games, since a ladder run plays none of them. */
export async function describeOpenEvents(client: ApiClient, player: string): Promise<string[]> {
  const { events } = await client
    .call("GET /players/{name}", { params: { name: player } })
    .catch((error: unknown) => {
      if (error instanceof Refusal && error.code === "not_found") return { events: [] };
      throw error;
    });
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

export async function planRun(
  host: MatchHost,
  { games, resume, event }: RunWishes,
  { entry }: RunTerms,
): Promise<Progress> {
  if (resume) return { ...freshRun((await host.read(resume)).games), matchId: resume };
  if (!entry) return freshRun(games);
  if (entry.gamesLeft === 0) {
    throw new Failure(
      `all of this bot's games in ${event} have been started; --resume ID finishes one that is still live`,
    );
  }
  if (games !== undefined && games > entry.gamesLeft) {
    throw new Failure(
      `this bot has ${plural(entry.gamesLeft, "game")} left in ${event}; leave --games out to play them`,
    );
  }
  return freshRun(games ?? entry.gamesLeft);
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
  if (matchId && !(await isPlayable(host, matchId))) {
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

async function isPlayable(host: MatchHost, id: string): Promise<boolean> {
  try {
    return ["live", "finished"].includes((await host.read(id)).status);
  } catch (error) {
    if (error instanceof Refusal && error.code === "unknown_game") return false;
    throw error;
  }
}
