import { formatEstimate } from "../game/display/verdict.ts";
import { estimateOf } from "../game/ranking/figures.ts";
import { formatScore } from "../game/rules/words.ts";
import { formatTable, paint, printable } from "../terminal/output.ts";
import { likenessesOf, notesOn, placeEntries, type Results } from "./results.ts";
import { verdictOf } from "./verdict.ts";

/** The results as a terminal shows them. */
export function summarize(results: Results): string {
  const entries = placeEntries(results);
  const rows = entries.map(({ rank, name, status, review, inPlayOff }) => [
    String(rank ?? ""),
    printable(name),
    ...(review
      ? [
          formatEstimate(estimateOf(review, "skill")),
          formatScore(review.mean),
          `${review.tally.wins}/${review.tally.games}`,
        ]
      : [status.replace("_", " "), "", ""]),
    inPlayOff ? formatEstimate(estimateOf(inPlayOff, "skill")) : "",
  ]);
  const head = ["rank", "entry", "skill", "mean", "won", results.playOff ? "play-off" : ""];
  const notes = entries.flatMap((entry) => {
    const said = [...notesOn(entry), ...likenessesOf(entry.name, results)];
    return said.length > 0 ? printable(`${entry.name}: ${said.join(" ")}`) : [];
  });
  const { headline, answer, reason } = verdictOf(results);
  const verdict = `${paint("bold", printable(`${headline}. ${answer}.`))}\n${printable(reason)}`;
  return [formatTable([head, ...rows], [1]), notes.join("\n"), verdict]
    .filter(Boolean)
    .join("\n\n");
}
