/** @jsxImportSource hono/jsx/dom */
import type { FC } from "hono/jsx";
import { listOf } from "../../../admin/class.ts";
import type { PublicStanding } from "../../../api/leaderboard.ts";
import { gradebookCsv, gradeHeadings, planGradebook } from "../../../grading/gradebook.ts";
import { type Mark, markOf, parseMarks } from "../../../grading/marks.ts";
import { download } from "../../browser/dom.ts";
import { finalOf } from "../contests.ts";
import { Form, Input, type Values } from "../parts.tsx";
import { type Contest, desk, keep, state } from "../store.ts";

/** By bot, once the teacher has chosen a scale. */
export function marksIn(contest: Contest): Map<string, Mark> | undefined {
  if (!state.saved.marks || finalOf(contest.event.slug)) return undefined;
  const scale = parseMarks(state.saved.marks);
  return new Map(judged(contest).map((row) => [row.player, markOf(scale, row)]));
}

/** As under the judge, a hand-in that is not all played, or never ran, gets no mark and not a low one. */
function judged({ event, board, entries }: Contest): PublicStanding[] {
  const ran = new Set(entries.filter(({ guessed }) => guessed).map(({ player }) => player));
  return board.standings.filter(({ player, games, exact }) =>
    event.playsHandIns ? exact || (games >= event.games && ran.has(player)) : games > 0,
  );
}

export const Marks: FC<{ contest: Contest }> = ({ contest }) => {
  const saved = state.saved.class;
  if (!saved)
    return (
      <p class="warning">
        For marks, drop the class's saved file, or its file of keys, on this page.
      </p>
    );
  const columns = gradeHeadings(listOf(saved));
  const skills = judged(contest).map(({ skill }) => skill);
  const [best, worst] = [skills[0], skills.at(-1)].map((skill) => skill?.toFixed(2));
  return (
    <>
      <h2>Marks</h2>
      <p>
        With <code>4.5=100,6=60</code>, a bot that needs 4.5 guesses or fewer gets 100, one that
        needs 6 or more gets 60, and the rest lie evenly between.{" "}
        {best && `These bots need from ${best} to ${worst}.`}
      </p>
      <Form class="inline" run={(values) => giveMarks(contest, values)}>
        <Input
          label="Guesses = mark"
          name="marks"
          initial={state.saved.marks}
          placeholder="4.5=100,6=60"
        />
        {columns.length > 0 && (
          <label>
            The list's column
            <select name="column">
              <option value="">Its empty one, or a new one</option>
              {columns.map((heading) => (
                <option value={heading}>{heading}</option>
              ))}
            </select>
          </label>
        )}
        <button type="submit" class="primary">
          Download the gradebook
        </button>
      </Form>
    </>
  );
};

function giveMarks(contest: Contest, values: Values): void {
  const saved = state.saved.class;
  if (!saved) return;
  const gradebook = planGradebook(
    listOf(saved),
    parseMarks(values("marks")),
    values("column") || undefined,
  );
  keep({ marks: values("marks") });
  const byBot = marksIn(contest);
  const marks = saved.bots.map((bot) => byBot?.get(bot?.name ?? "")?.mark);
  download("gradebook.csv", gradebookCsv(gradebook, marks));
  const given = marks.filter((mark) => mark !== undefined).length;
  desk.say(`${given} of ${marks.length} students have a mark. ${gradebook.notes[0]}`);
}
