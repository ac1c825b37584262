import type { FC } from "hono/jsx";
import type { VoidedMatch } from "../../api/events.ts";
import type { Standing } from "../../game/ranking/standings.ts";
import type { EventTerms } from "../../game/rules/events.ts";
import { plural, withCommas } from "../../game/rules/words.ts";
import { formatCountdown } from "./format.ts";
import { Facts, PlayerLink, Table, Time } from "./layout.tsx";
import type { Scene } from "./scene.ts";

type EventScene = { scene: Scene; event: EventTerms };

export function describeClock({ stage, now }: Scene, event: EventTerms): string {
  if (stage === "upcoming") return `Opens in ${formatCountdown(Date.parse(event.opensAt) - now)}`;
  if (stage === "open") return `${formatCountdown(Date.parse(event.closesAt) - now)} left`;
  return "Closed";
}

export const EventFacts: FC<EventScene> = ({ scene, event }) => (
  <Facts
    facts={{
      Event: event.slug,
      Status: `${scene.stage === "open" ? "Open, " : ""}${describeClock(scene, event)}`,
      Opens: <Time iso={event.opensAt} />,
      Closes: <Time iso={event.closesAt} />,
      "Each entrant": plural(event.games, `${event.variant} game`),
      ...(event.minMatch > 1 && { "Smallest match": withCommas(event.minMatch) }),
      "Ranked by": event.rankBy,
      "Big screen": <a href={`/events/${event.slug}/projector`}>Projector view</a>,
    }}
  />
);

export const Progress: FC<{ row: Standing; entry: number }> = ({ row, entry }) => (
  <span class="progress">
    <progress value={row.games} max={entry} aria-label={`Games finished by ${row.player}`} />
    <span>{withCommas(row.games)}</span>
  </span>
);

export const VoidedList: FC<{ matches: readonly VoidedMatch[] }> = ({ matches }) => (
  <section>
    <h2>Voided matches</h2>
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
