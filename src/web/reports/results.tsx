import type { FC } from "hono/jsx";
import { estimateOf } from "../../game/ranking/figures.ts";
import { formatScore, plural, withCommas } from "../../game/rules/words.ts";
import type { Likeness } from "../../grading/likeness.ts";
import { organizersNote, type Placed, type Results } from "../../grading/results.ts";
import type { Scored } from "../../grading/scoring.ts";
import { verdictOf } from "../../grading/verdict.ts";
import { Banner } from "../parts/banner.tsx";
import { ChartTable } from "../parts/chart.tsx";
import { Facts, Table } from "../parts/layout.tsx";
import { AboutSkill, describeBest, renderPage } from "./page.tsx";
import { Students } from "./students.tsx";

type Entries = readonly Placed[];

/** index.html, for the organizer. */
export function resultsPage(results: Results): string {
  const { terms, entries, playOff, skipped } = results;
  const hasExact = entries.some(({ isExact }) => isExact);
  const best = describeBest(terms.variant);
  return renderPage(
    "Mastermind results",
    <>
      <p class="note">Mastermind results, {results.judgedAt.toISOString().slice(0, 10)}</p>
      <Banner verdict={verdictOf(results)} />
      <Standings heading="Play-off" entries={entries} of={({ inPlayOff }) => inPlayOff} />
      <Standings
        heading={playOff ? "First round, in the final order" : "Standings"}
        entries={entries}
        of={({ review }) => review}
      />
      <AboutSkill variant={terms.variant} />
      {hasExact && (
        <p class="note">
          An exact entry was scored on every secret, so it has no luck and no interval.
        </p>
      )}
      <Students results={results} />
      <Notes results={results} />
      <Likenesses likenesses={results.likenesses} />

      <h2>Terms</h2>
      <Facts
        facts={{
          Variant: terms.variant.name,
          Games: `${plural(terms.games, "game")} each, on the same secrets${hasExact ? ", unless exact" : ""}`,
          ...(best && { "Best possible": best }),
          "Time for a guess": `${terms.timeoutSeconds} s`,
          Sandbox: terms.sandbox,
          Seed: <code>{terms.seed}</code>,
        }}
      />
      {terms.marks && (
        <p class="note">
          Marks: {terms.marks.map(({ skill, mark }) => `${mark} at a skill of ${skill}`).join(", ")}
          .
        </p>
      )}
      {skipped.length > 0 && <p class="note">Passed over: {skipped.join(", ")}</p>}
      <Table head={["Entry", "Language", "SHA-256 of its source"]}>
        {entries
          .filter(({ hash }) => hash)
          .map(({ name, language, hash }) => (
            <tr class="note">
              <td>{name}</td>
              <td>{language}</td>
              <td>
                <code>{hash}</code>
              </td>
            </tr>
          ))}
      </Table>
    </>,
  );
}

const Standings: FC<{
  heading: string;
  entries: Entries;
  of: (entry: Placed) => Scored | undefined;
}> = ({ heading, entries, of }) => {
  const hasMarks = entries.some((entry) => entry.mark && of(entry) === entry.review);
  const rows = entries.flatMap((entry) => {
    const scored = of(entry);
    if (!scored) return [];
    return {
      rank: entry.rank,
      label: <a href={entry.report}>{entry.name}</a>,
      figure: estimateOf(scored, "skill"),
      cells: [
        formatScore(scored.mean),
        `${withCommas(scored.wins)}/${withCommas(scored.games)}`,
        ...(hasMarks ? [entry.mark?.mark] : []),
      ],
    };
  });
  return rows.length === 0 ? null : (
    <>
      <h2>{heading}</h2>
      <ChartTable
        headings={["Entry", "Skill"]}
        columns={["Mean", "Won", ...(hasMarks ? ["Mark"] : [])]}
        rows={rows}
        band={rows[0]?.figure}
      />
    </>
  );
};

/** Those that were not judged come first. Likenesses have a section of their own. */
const Notes: FC<{ results: Results }> = ({ results }) => {
  const items = results.entries
    .toSorted((a, b) => Number(!!a.review) - Number(!!b.review))
    .flatMap((entry) => {
      const note = organizersNote(entry, { ...results, likenesses: [] });
      return note ? (
        <li>
          <a href={entry.report}>{entry.name}</a>: {note}
        </li>
      ) : (
        []
      );
    });
  return items.length === 0 ? null : (
    <>
      <h2>Notes</h2>
      <ul>{items}</ul>
    </>
  );
};

export const Likenesses: FC<{ likenesses: readonly Likeness[] }> = ({ likenesses }) =>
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
