import type { FC } from "hono/jsx";
import type { VoidedMatch } from "../../../api/events.ts";
import { finishedGames, type Standing } from "../../../game/ranking/standings.ts";
import { type EventTerms, eventPhase } from "../../../game/rules/events.ts";
import { plural, withCommas } from "../../../game/rules/words.ts";
import { formatCountdown } from "../format.ts";
import { Facts, PlayerLink, Table, Time } from "../layout.tsx";
import type { Scene } from "./scene.ts";

/** An event that plays hand-ins has its deadline at its opening, and closes when all are played. */
export function describeClock(event: EventTerms, now: number): string {
  const until = (time: string): string => formatCountdown(Date.parse(time) - now);
  const [upcoming, open] = event.playsHandIns
    ? [`${until(event.opensAt)} to hand in`, "Hand-ins closed"]
    : [`Opens in ${until(event.opensAt)}`, `Open, ${until(event.closesAt)} left`];
  return { upcoming, open, closed: "Closed" }[eventPhase(event, now)];
}

export function describeEntry({ games, variant }: EventTerms): string {
  return `${plural(games, "game")} of ${variant}`;
}

export function isExact({ rows }: Scene): boolean {
  return rows.some(({ exact }) => exact);
}

export const EventFacts: FC<{ scene: Scene; event: EventTerms }> = ({ scene, event }) => (
  <Facts
    facts={{
      Event: event.slug,
      Status: describeClock(event, scene.now),
      [event.playsHandIns ? "Hand in by" : "Opens"]: <Time iso={event.opensAt} />,
      Closes: !event.playsHandIns && <Time iso={event.closesAt} />,
      "Each entrant": describeEntry(event),
      "Smallest match": event.minMatch > 1 && withCommas(event.minMatch),
      "Ranked by": isExact(scene) ? `exact score, or else ${event.rankBy}` : event.rankBy,
      "Big screen": <a href={`/events/${event.slug}/projector`}>Projector view</a>,
    }}
  />
);

export const Progress: FC<{ row: Standing; entry: number }> = ({ row, entry }) => (
  <span class="progress">
    <progress
      value={finishedGames(row)}
      max={entry}
      aria-label={`Games finished by ${row.player}`}
    />
    <span>{withCommas(finishedGames(row))}</span>
  </span>
);

export const VoidedList: FC<{ matches: readonly VoidedMatch[] }> = ({ matches }) => (
  <section>
    <h2>Voided matches</h2>
    <p class="note">These count for nothing, and their entrants got the games back.</p>
    <Table head={["Match", "Entrant", "Reason", ["Voided", "wide"]]}>
      {matches.map(({ id, player, games, reason, voidedAt }) => (
        <tr>
          <td>
            {id ? (
              <a class="id" href={`/games/${id}`}>
                {id}
              </a>
            ) : (
              "unfinished"
            )}
            <small>{plural(games, "game")}</small>
          </td>
          <td>
            <PlayerLink name={player} />
          </td>
          <td class="free-text">{reason}</td>
          <td class="wide">
            <Time iso={voidedAt} />
          </td>
        </tr>
      ))}
    </Table>
  </section>
);
