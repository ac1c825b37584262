import type { FC } from "hono/jsx";
import { describeMarking, formatMark } from "../../grading/marking.ts";
import type { Results } from "../../grading/results.ts";
import { Table } from "../parts/layout.tsx";

/** Who was matched to what, with the marks if there are any. */
export const Students: FC<{ results: Results }> = ({ results }) => {
  const { entries, matching, terms } = results;
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  return (
    <>
      {matching && <h2>Students</h2>}
      {describeMarking(results).map((line) => (
        <p class="warning">{line}</p>
      ))}
      {matching && (
        <Table head={["Student", "Entry", "Matched by", ...(terms.marks ? ["Mark"] : [])]}>
          {matching.students.map(({ name, match }) => {
            const entry = match && byName.get(match.entry);
            return (
              <tr>
                <td>{name}</td>
                <td>{entry ? <a href={entry.report}>{entry.name}</a> : "none"}</td>
                <td>{match?.by}</td>
                {terms.marks && <td>{entry?.mark && formatMark(entry.mark)}</td>}
              </tr>
            );
          })}
        </Table>
      )}
    </>
  );
};
