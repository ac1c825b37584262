/** @jsxImportSource hono/jsx/dom */
// Each entrant's hand-in and games. A hand-in is only ever shown as text.
import type { FC } from "hono/jsx";
import type { EventSummary } from "../../../api/events.ts";
import type { Entry } from "../../../api/hand-ins.ts";
import { plural } from "../../../game/rules/words.ts";
import { sourceOf } from "../../../grading/function-entry.ts";
import { findLikenesses } from "../../../grading/likeness.ts";
import { Table } from "../../parts/layout.tsx";
import { fetchBot } from "../entrant.ts";
import { Action, localTime, showDialog, studentsByBot, Who } from "../parts.tsx";
import { api, type Contest, desk, state } from "../store.ts";

export const Entries: FC<{ contest: Contest }> = ({ contest: { event, entries } }) => {
  const students = studentsByBot();
  const order = [...students.keys()];
  const handedIn = entries.filter(({ handIn }) => handIn).length;
  const showsGames = !event.playsHandIns || event.status !== "upcoming";
  return (
    <>
      {event.playsHandIns && (
        <p class="buttons">
          <b>
            {handedIn} of {entries.length} handed in.
          </b>
          {handedIn > 1 && (
            <Action kind="link" run={() => showLikenesses(event)}>
              Which are alike?
            </Action>
          )}
        </p>
      )}
      <Table
        head={[
          "Student",
          "Bot",
          ...(event.playsHandIns ? ["Hand-in"] : []),
          ...(showsGames ? ["Games"] : []),
        ]}
      >
        {entries
          .toSorted((one, other) => order.indexOf(one.player) - order.indexOf(other.player))
          .map((entry) => (
            <tr>
              <Who student={students.get(entry.player)} />
              <td>
                {entry.player} {entry.hidden && <span class="tag">hidden</span>}
              </td>
              {event.playsHandIns && <HandIn event={event} entry={entry} />}
              {showsGames && (
                <td>
                  {state.playing?.player === entry.player ? (
                    <b>Playing</b>
                  ) : (
                    `${entry.ended} of ${event.games}`
                  )}
                  <Cause event={event} entry={entry} />
                </td>
              )}
            </tr>
          ))}
      </Table>
    </>
  );
};

const HandIn: FC<{ event: EventSummary; entry: Entry }> = ({ event, entry }) => {
  const { player, handIn, lateAt } = entry;
  return (
    <td>
      {handIn ? (
        <>
          {localTime(handIn.handedInAt)}{" "}
          <Action
            kind="link"
            label={`Read the code of ${player}`}
            run={() => showCode(event, player)}
          >
            Read
          </Action>
        </>
      ) : (
        <span class="missing">{event.status === "upcoming" ? "Not yet" : "None in time"}</span>
      )}
      {lateAt && <small>One came late, {localTime(lateAt)}, and does not count.</small>}
    </td>
  );
};

export const Cause: FC<{ event: EventSummary; entry: Entry | undefined }> = ({ event, entry }) => {
  const cause = state.saved.causes?.[`${event.slug} ${entry?.handIn?.sha256}`];
  return cause ? <small class="cause">{cause}</small> : null;
};

async function showCode(event: EventSummary, player: string): Promise<void> {
  const { source, fileName, sha256 } = await fetchBot(api, event, player);
  showDialog(fileName, () => (
    <>
      <pre>{source}</pre>
      <p class="note free-text">SHA-256: {sha256}</p>
    </>
  ));
}

async function showLikenesses({ slug }: EventSummary): Promise<void> {
  const works = [];
  for await (const { handIns } of api.pages("GET /admin/events/{slug}/hand-ins", {
    params: { slug },
  })) {
    for (const { player, language, source } of handIns)
      works.push({ name: player, sources: [sourceOf(language, source)], games: [] });
  }
  const groups = findLikenesses(works);
  if (groups.length === 0) return desk.say("No two hand-ins are alike.");
  const students = studentsByBot();
  showDialog("Hand-ins that are alike", () => (
    <>
      <p>
        This is something to look at, and no proof of copying: bots that are still the starter are
        alike too.
      </p>
      <ul>
        {groups.map(({ names }) => (
          <li>
            {plural(names.length, "hand-in")}:{" "}
            {names.map((name) => `${students.get(name)?.name ?? ""} (${name})`).join(", ")}
          </li>
        ))}
      </ul>
    </>
  ));
}
