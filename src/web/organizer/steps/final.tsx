/** @jsxImportSource hono/jsx/dom */
import type { FC } from "hono/jsx";
import { closeEvent } from "../../../admin/events.ts";
import { plural } from "../../../game/rules/words.ts";
import { startFinal } from "../contests.ts";
import { isDue, type Progress, pauseFinal } from "../final.ts";
import { Action, localTime, Next } from "../parts.tsx";
import { type Contest, desk, goTo, state } from "../store.ts";
import { Entries } from "./entries.tsx";
import { NO_VALUES } from "./undo.tsx";

export const FinalStep: FC<{ contest: Contest }> = ({ contest }) => {
  const { slug, playsHandIns } = contest.event;
  return (
    <section>
      <h2>The final</h2>
      <p>
        Put{" "}
        <a href={`/events/${slug}/projector`} target="_blank" rel="noopener">
          the projector's page
        </a>{" "}
        on the big screen. It follows live, and shows only bots' names.
      </p>
      {state.playing ? (
        <Playing progress={state.playing} />
      ) : playsHandIns ? (
        <Start contest={contest} />
      ) : (
        <OwnBots contest={contest} />
      )}
      <Entries contest={contest} />
    </section>
  );
};

const Start: FC<{ contest: Contest }> = ({ contest }) => {
  const { event, entries } = contest;
  const due = entries.filter((entry) => isDue(entry, event.games)).length;
  if (due === 0 && event.status === "closed") return <Next step="result">Next: the result</Next>;
  if (!entries.some(({ handIn }) => handIn))
    return <p class="warning">There is no hand-in to play.</p>;
  return (
    <div class="panel">
      <p>
        This browser plays {plural(due, "hand-in")}, one at a time, where they can do no harm. If
        the tab closes or the computer sleeps, it goes on from where it was.
      </p>
      <Action kind="primary" run={() => startFinal(contest)}>
        {entries.some(({ started }) => started > 0) ? "Go on with the final" : "Play the final"}
      </Action>
    </div>
  );
};

const Playing: FC<{ progress: Progress }> = ({
  progress: { player, done, total, msLeft, waiting },
}) => (
  <div class="panel">
    <p>
      <b>{player ? `${player} is playing` : "Starting"}</b>
      {player &&
        `, number ${Math.min(total, Math.floor(done) + 1)} of ${total}. ${describeTimeLeft(msLeft)}`}
    </p>
    <progress aria-label="The final" value={done} max={total || 1} />
    {waiting && <p class="warning">Waiting, and no game is lost: {waiting}.</p>}
    <button type="button" onClick={pauseFinal}>
      Pause
    </button>
  </div>
);

const OwnBots: FC<{ contest: Contest }> = ({ contest: { event } }) => {
  if (event.status === "closed") return <Next step="result">Next: the result</Next>;
  const close = async (): Promise<void> => {
    await closeEvent.run(desk, { ...NO_VALUES, slug: event.slug });
    goTo("result");
  };
  return (
    <div class="panel">
      <p>
        Students run their own bots until {localTime(event.closesAt)}.{" "}
        <a href={`/events/${event.slug}`}>The contest's page</a> tells them how. Their keys are in
        the file of links.
      </p>
      <Action run={close}>Close it now</Action>
    </div>
  );
};

function describeTimeLeft(ms: number | undefined): string {
  if (ms === undefined) return "";
  return ms < 60_000
    ? "Under a minute left."
    : `About ${plural(Math.round(ms / 60_000), "minute")} left.`;
}
