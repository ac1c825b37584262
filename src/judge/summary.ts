import { formatEstimate } from "../game/display/verdict.ts";
import { estimateOf } from "../game/ranking/figures.ts";
import { formatScore } from "../game/rules/words.ts";
import { describeMarking, formatMark } from "../grading/marking.ts";
import { organizersNote, type Results } from "../grading/results.ts";
import { verdictOf } from "../grading/verdict.ts";
import { formatTable, paint, printable } from "../terminal/output.ts";

/** The results as a terminal shows them. */
export function summarize(results: Results): string {
  const { entries, playOff, terms } = results;
  const head = [
    "rank",
    "entry",
    "skill",
    "mean",
    "won",
    terms.marks && "mark",
    playOff && "play-off",
  ];
  const rows = entries.map(({ rank, name, status, review, mark, inPlayOff }) => [
    String(rank ?? ""),
    printable(name),
    review ? formatEstimate(estimateOf(review, "skill")) : status.replace("_", " "),
    review && formatScore(review.mean),
    review && `${review.wins}/${review.games}`,
    mark && formatMark(mark),
    inPlayOff && formatEstimate(estimateOf(inPlayOff, "skill")),
  ]);
  const table = [head, ...rows].map((cells) =>
    cells.filter((_, at) => head[at]).map((cell) => cell ?? ""),
  );
  const notes = entries.flatMap((entry) => {
    const said = organizersNote(entry, results);
    return said ? printable(`${entry.name}: ${said}`) : [];
  });
  const { headline, answer, reason } = verdictOf(results);
  const verdict = `${paint("bold", printable(`${headline}. ${answer}.`))}\n${printable(reason)}`;
  return [formatTable(table, [1]), notes.join("\n"), verdict, describeMarking(results).join("\n")]
    .filter(Boolean)
    .join("\n\n");
}
