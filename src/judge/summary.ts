import { formatEstimate } from "../game/display/verdict.ts";
import { estimateOf } from "../game/ranking/figures.ts";
import { formatScore } from "../game/rules/words.ts";
import { organizersNote, type Results } from "../grading/results.ts";
import { verdictOf } from "../grading/verdict.ts";
import { formatTable, paint, printable } from "../terminal/output.ts";

/** The results as a terminal shows them. */
export function summarize(results: Results): string {
  const { entries } = results;
  const rows = entries.map(({ rank, name, status, review, inPlayOff }) => [
    String(rank ?? ""),
    printable(name),
    ...(review
      ? [
          formatEstimate(estimateOf(review, "skill")),
          formatScore(review.mean),
          `${review.wins}/${review.games}`,
        ]
      : [status.replace("_", " "), "", ""]),
    inPlayOff ? formatEstimate(estimateOf(inPlayOff, "skill")) : "",
  ]);
  const head = ["rank", "entry", "skill", "mean", "won", results.playOff ? "play-off" : ""];
  const notes = entries.flatMap((entry) => {
    const said = organizersNote(entry, results);
    return said ? printable(`${entry.name}: ${said}`) : [];
  });
  const { headline, answer, reason } = verdictOf(results);
  const verdict = `${paint("bold", printable(`${headline}. ${answer}.`))}\n${printable(reason)}`;
  return [formatTable([head, ...rows], [1]), notes.join("\n"), verdict]
    .filter(Boolean)
    .join("\n\n");
}
