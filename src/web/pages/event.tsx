import type { Context } from "hono";
import type { FC } from "hono/jsx";
import type { VoidedMatch } from "../../contract/events.ts";
import { openDatabase } from "../../history/database.ts";
import { requireEvent } from "../../history/events.ts";
import { listVoidedMatches } from "../../history/voids.ts";
import type { AppEnv } from "../../http/env.ts";
import type { Standing } from "../../ranking/standings.ts";
import { type EventTerms, eventPhase } from "../../rules/events.ts";
import { readSlug } from "../../rules/identifiers.ts";
import { plural, withCommas } from "../../rules/words.ts";
import { HowToEnterEvent } from "../parts/how-to-enter.tsx";
import { Facts, PlayerLink, Table, Time } from "../parts/layout.tsx";
import { renderBoard, sendLivePage } from "../parts/live-board.tsx";

export async function eventPage(c: Context<AppEnv>): Promise<Response> {
  const db = openDatabase(c.env.DB);
  const event = await requireEvent(db, readSlug(c.req.param("slug") ?? "") ?? "");
  const board = { variant: event.variant, event: event.slug };
  const phase = eventPhase(event, Date.now());

  return sendLivePage(c, {
    title: `Event: ${event.slug}`,
    live: async () => {
      const voided = await listVoidedMatches(db, event.slug);
      return (
        <>
          <Facts
            facts={{
              Event: event.slug,
              Status: phase,
              Opens: <Time iso={event.opensAt} />,
              Closes: <Time iso={event.closesAt} />,
              "Each entrant": plural(event.games, `${event.variant} game`),
              ...(event.minMatch > 1 && { "Smallest match": withCommas(event.minMatch) }),
            }}
          />
          {
            await renderBoard(db, board, event, (standings) => (
              <>
                <Progress event={event} standings={standings} />
                {voided.length > 0 && <Voided matches={voided} />}
              </>
            ))
          }
        </>
      );
    },
    around: (live) => (
      <>
        {live}
        {phase !== "closed" && <HowToEnterEvent origin={new URL(c.req.url).origin} event={event} />}
      </>
    ),
  });
}

const Progress: FC<{ event: EventTerms; standings: Standing[] }> = ({ event, standings }) => (
  <section>
    <h2>Progress</h2>
    <Table head={["Entrant", "Finished", ["In play", "number"], ["Not started", "number"]]}>
      {standings.map(({ player, games, started }) => (
        <tr>
          <th scope="row">
            <PlayerLink name={player} />
          </th>
          <td>
            <progress value={games} max={event.games} aria-label={`Games finished by ${player}`} />{" "}
            {withCommas(games)}
          </td>
          <td class="number">{withCommas(started - games)}</td>
          <td class="number">{withCommas(event.games - started)}</td>
        </tr>
      ))}
    </Table>
  </section>
);

const Voided: FC<{ matches: VoidedMatch[] }> = ({ matches }) => (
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
