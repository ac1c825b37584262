/** @jsxImportSource hono/jsx/dom */
import type { FC } from "hono/jsx";
import { addStudent, type Class, linksCsv, listOf, takeList } from "../../../admin/class.ts";
import { plural } from "../../../game/rules/words.ts";
import { decodeText } from "../../../grading/roster/decode.ts";
import { readSheet } from "../../../grading/roster/sheet.ts";
import { download } from "../../browser/dom.ts";
import { Table } from "../../parts/layout.tsx";
import { botNames, enterNewcomers } from "../contests.ts";
import { Action, Form, Input, Next, students, Who } from "../parts.tsx";
import { parseSaved } from "../saved.ts";
import { act, desk, keep, state, update } from "../store.ts";
import { address, printSlips, renewSlip, showSlip } from "./slips.tsx";

/** The table shows the new names, so they need not be said. */
const quietDesk = { ...desk, say: () => undefined };

export const ClassStep: FC = () => {
  const saved = state.saved.class;
  if (saved) return <TheClass saved={saved} />;
  return (
    <section>
      <h2>Who is in the class?</h2>
      <p>
        Each student gets a bot with an invented name, and a slip to get in with. Their own names
        stay in this browser.
      </p>
      <ListPicker />
    </section>
  );
};

const ListPicker: FC = () => (
  <div class="picker">
    <label class="drop">
      <b>Drop a class list here, or choose it</b>
      <small>
        A CSV from a spreadsheet, Moodle, Canvas or GitHub Classroom, or a class that you saved from
        this page
      </small>
      <input type="file" onChange={({ target }) => pickFile(target as HTMLInputElement)} />
    </label>
    <Form run={(values) => useList("the pasted list", values("list"))}>
      <label>
        Or paste the names, one a line
        <textarea name="list" rows={5} required />
      </label>
      <button type="submit">Use these names</button>
    </Form>
  </div>
);

const TheClass: FC<{ saved: Class }> = ({ saved }) => (
  <section>
    <h2>Hand out the slips</h2>
    <Address />
    <p class="buttons">
      <button type="button" class="primary" onClick={() => printSlips([...saved.bots.keys()])}>
        Print the slips
      </button>
      <Action run={() => download("keys.csv", linksCsv(saved, address()))}>
        Download the links
      </Action>
      <Action run={saveClass}>Save the class to a file</Action>
      <Next step="contest">Next: the contest</Next>
    </p>
    <p class="note">
      Only this browser knows whose bot is whose. The saved file is your copy, and opens the class
      on another computer.
    </p>
    <Form class="inline" run={(values) => addLatecomer(saved, values("student"))}>
      <Input label="A latecomer's name" name="student" key={saved.bots.length} />
      <button type="submit">Add</button>
    </Form>
    <Table head={[plural(saved.bots.length, "student"), "Bot", "Way in"]}>
      {students().map((student, row) => (
        <tr>
          <Who student={student} />
          <td>{saved.bots[row]?.name ?? "No longer on the server"}</td>
          <td>
            <Action
              kind="link"
              label={`Slip of ${student.name}`}
              run={() => (saved.bots[row] ? showSlip(row) : renewSlip(row))}
            >
              {saved.bots[row] ? "Slip" : "New slip"}
            </Action>
          </td>
        </tr>
      ))}
    </Table>
    <details>
      <summary>Use a newer list, or another class</summary>
      <p>Students who are on both lists keep their bots.</p>
      <ListPicker />
    </details>
  </section>
);

const Address: FC = () => (
  <details open={isOnlyHere()} class={isOnlyHere() ? "warning" : undefined}>
    <summary>
      {isOnlyHere() ? "Only this computer can reach the server" : `Students open ${address()}/code`}
    </summary>
    {isOnlyHere() && (
      <p>
        For a class, stop it and start it with <code>npx mastermind serve --classroom</code>. Then
        open the link that it prints.
      </p>
    )}
    <Form class="inline" run={(values) => keep({ address: new URL(values("address")).origin })}>
      <Input label="The address on the slips" name="address" type="url" initial={address()} />
      <button type="submit">Change</button>
    </Form>
  </details>
);

function isOnlyHere(): boolean {
  return /^(localhost|127\.|\[::1\])/.test(new URL(address()).hostname);
}

function pickFile(input: HTMLInputElement): void {
  const file = input.files?.[0];
  input.value = "";
  if (file) openFile(file);
}

export function openFile(file: File): void {
  update({ step: "class" });
  void act(async () => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const saved = /\.json$/i.test(file.name) ? parseSaved(decodeText(bytes)) : undefined;
    if (saved?.class) return restore({ ...saved, class: saved.class });
    if (/\.json$/i.test(file.name))
      throw new Error(`${file.name} is not a class that this page saved`);
    // A workbook, or a file that is too large, is refused here by name.
    readSheet({ name: file.name, bytes });
    await useList(file.name, decodeText(bytes));
  });
}

async function useList(file: string, text: string): Promise<void> {
  const before = botNames();
  keep({ class: await takeList(quietDesk, { file, text }, state.saved.class) });
  await enterNewcomers(before);
}

async function addLatecomer(saved: Class, name: string): Promise<void> {
  const before = botNames();
  keep({ class: await addStudent(quietDesk, saved, name) });
  await enterNewcomers(before);
  showSlip(saved.bots.length);
}

function saveClass(): void {
  download(
    "mastermind-class.json",
    JSON.stringify({ ...state.saved, address: undefined }, null, 2),
  );
}

async function restore(saved: typeof state.saved & { class: Class }): Promise<void> {
  if (listOf(saved.class).rows.length !== saved.class.bots.length) {
    throw new Error("this file has been changed, and its bots no longer fit its students");
  }
  if (state.saved.class)
    await desk.confirm("Replace the class that this browser has with the one in this file?");
  keep({ marks: undefined, ...saved });
}
