/** @jsxImportSource hono/jsx */
import type { FC } from "hono/jsx";
import { plural } from "../../game/rules/words.ts";
import { notesOn, type Placed, placeEntries, type Results } from "../results.ts";
import { LIMITS } from "../sandbox/limits.ts";
import { verdictOf } from "../verdict.ts";
import { Chart } from "./chart.tsx";
import { Facts, renderSheet, SKILL_EXPLAINED } from "./sheet.tsx";

/** index.html, for the organizer. */
export function resultsPage(results: Results): string {
  const { terms, playOff, skipped } = results;
  const entries = placeEntries(results);
  const { headline, certainty, answer, reason } = verdictOf(results);
  const firstRound = entries.flatMap((entry) => {
    const { rank, review } = entry;
    return review
      ? { ...review.tally, rank, label: <ReportLink entry={entry} />, figures: review }
      : [];
  });
  const finalists = entries.flatMap((entry) => {
    const { inPlayOff } = entry;
    return inPlayOff
      ? { ...inPlayOff, label: <ReportLink entry={entry} />, figures: inPlayOff }
      : [];
  });

  return renderSheet(
    "Mastermind results",
    <>
      <p class="note">Mastermind results, {results.judgedAt.toISOString().slice(0, 10)}</p>
      <h1>{headline}</h1>
      <p class={`ruling ${certainty}`}>
        <strong>{answer}.</strong> {reason}
      </p>
      {playOff && (
        <>
          <h2>Play-off</h2>
          <Chart rows={finalists} />
        </>
      )}
      {firstRound.length > 0 && (
        <>
          <h2>{playOff ? "First round" : "Standings"}</h2>
          <Chart rows={firstRound} />
          <p class="note">
            {playOff && "The ranks follow the play-off; these figures are the first round's. "}
            {SKILL_EXPLAINED} Where two intervals overlap, the order could be luck. A game that is
            not won scores {terms.variant.worstScore}.
          </p>
        </>
      )}
      <Notes heading="Not judged" entries={entries.filter(({ review }) => !review)} />
      <Notes heading="Notes" entries={entries.filter(({ review }) => review)} />
      <Likenesses results={results} />

      <h2>Terms</h2>
      <Facts
        facts={{
          Variant: terms.variant.name,
          Games: `${plural(terms.games, "game")} each, on the same secrets`,
          "Time for a guess": `${terms.timeoutSeconds} s`,
          Sandbox: terms.isSandboxed
            ? `no network, ${LIMITS.memoryMegabytes} MB of memory`
            : "none",
          Seed: <code>{terms.seed}</code>,
        }}
      />
      {skipped.length > 0 && <p class="note">Passed over, as not programs: {skipped.join(", ")}</p>}
      <Sources entries={results.entries.filter(({ hash }) => hash)} />
    </>,
  );
}

const ReportLink: FC<{ entry: Placed }> = ({ entry }) => <a href={entry.report}>{entry.name}</a>;

const Notes: FC<{ heading: string; entries: readonly Placed[] }> = ({ heading, entries }) => {
  const noted = entries.filter((entry) => notesOn(entry).length > 0);
  if (noted.length === 0) return null;
  return (
    <>
      <h2>{heading}</h2>
      <ul>
        {noted.map((entry) => (
          <li>
            <ReportLink entry={entry} />: {notesOn(entry).join(" ")}
          </li>
        ))}
      </ul>
    </>
  );
};

const Likenesses: FC<{ results: Results }> = ({ results: { likenesses } }) =>
  likenesses.length === 0 ? null : (
    <>
      <h2>Alike</h2>
      <ul>
        {likenesses.map(({ kind, names }) => (
          <li>
            Nearly the same {kind}: {names.join(", ")}
          </li>
        ))}
      </ul>
      <p class="note">
        This is something to look at, not a verdict. Starter code makes sources alike, and two
        people who choose the same simple strategy get the same play.
      </p>
    </>
  );

const Sources: FC<{ entries: Results["entries"] }> = ({ entries }) => (
  <table class="sources">
    <thead>
      <tr>
        <th scope="col">Entry</th>
        <th scope="col">Language</th>
        <th scope="col">SHA-256 of its source</th>
      </tr>
    </thead>
    <tbody>
      {entries.map(({ name, language, hash }) => (
        <tr>
          <th scope="row">{name}</th>
          <td>{language}</td>
          <td>
            <code>{hash}</code>
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);
