import type { EventTerms } from "../../rules/events.ts";
import { seededRandom } from "../../rules/random.ts";
import type { VariantName } from "../../rules/variants.ts";
import { Failure } from "../../terminal/failure.ts";
import { type Arena, offlineArena, serverArena } from "../arena.ts";
import { ServerApi } from "../server-api.ts";

export interface VenueOptions {
  readonly url?: string;
  readonly offline?: boolean;
  readonly key?: string;
  readonly variant?: VariantName;
  readonly event?: string;
  readonly practice?: boolean;
  readonly resume?: string;
  readonly seed: string;
}

/** Where a run takes place, and on what terms. */
export interface Venue {
  readonly arena: Arena;
  readonly variant: VariantName;
  /** Undefined offline. */
  readonly server?: { readonly url: string; readonly player: string };
  readonly entry?: { readonly gamesLeft: number; readonly minMatch: number };
}

interface EventDetail extends EventTerms {
  readonly progress: { player: string; started: number }[];
}

export async function findVenue(options: VenueOptions, player: string | undefined): Promise<Venue> {
  const { url, event, practice, resume } = options;
  if (!url || options.offline) {
    if (event || resume)
      throw new Failure(`--${event ? "event" : "resume"} needs a server's --url`);
    const variant = options.variant ?? "digits";
    return { variant, arena: offlineArena(variant, seededRandom(options.seed)) };
  }
  if (!player) throw new Failure("a bot needs a --name on a server; name the bot, not its author");

  const api = new ServerApi(url, options.key);
  // Each of these replies names the variant, and shows at once whether the server is there.
  const source = resume
    ? `/matches/${resume}`
    : event
      ? `/events/${event}`
      : "/leaderboard?limit=1";
  const reply = await api.request<{ variant: VariantName }>("GET", source);
  const variant = (resume ? undefined : options.variant) ?? reply.variant;
  return {
    variant,
    arena: serverArena(api, { player, variant, event, practice }),
    server: { url, player },
    entry: event && !resume ? entryOf(reply as EventDetail, player) : undefined,
  };
}

function entryOf({ slug, games, minMatch, progress }: EventDetail, player: string): Venue["entry"] {
  const entrant = progress.find((row) => row.player.toLowerCase() === player.toLowerCase());
  if (!entrant) throw new Failure(`${player} is no entrant of ${slug}; check --name`);
  return { gamesLeft: games - entrant.started, minMatch };
}
