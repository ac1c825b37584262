/** @jsxImportSource hono/jsx/dom */
import type { FC } from "hono/jsx";
import { Table } from "../parts/layout.tsx";
import { Next } from "./parts.tsx";
import { ClassStep } from "./steps/class.tsx";
import { ContestStep } from "./steps/contest.tsx";
import { FinalStep } from "./steps/final.tsx";
import { ResultStep } from "./steps/result.tsx";
import { UndoStep } from "./steps/undo.tsx";
import {
  act,
  goTo,
  keep,
  type Output,
  readContest,
  type Step,
  showFailure,
  state,
  update,
} from "./store.ts";

const STEPS: Record<Step, string> = {
  class: "1. Class",
  contest: "2. Contest",
  final: "3. Final",
  result: "4. Result",
  undo: "Put right",
};

export const Screen: FC = () => (
  <div aria-busy={state.busy ? "true" : "false"}>
    <header class="top">
      <h1>Organizer</h1>
      {state.events.length > 0 && <EventMenu />}
    </header>
    <nav class="way" aria-label="Steps">
      {(Object.keys(STEPS) as Step[]).map((step) => (
        <button
          type="button"
          aria-current={step === state.step ? "step" : "false"}
          onClick={() => open(step)}
        >
          {STEPS[step]}
        </button>
      ))}
    </nav>
    <CurrentStep />
    <Messages />
  </div>
);

export const SignedOut: FC<{ isRefused: boolean }> = ({ isRefused }) => (
  <>
    <h1>The organizer's page</h1>
    {isRefused ? (
      <p class="warning">This server does not accept the link that opened this page.</p>
    ) : (
      <Lines output={state.output} />
    )}
    <p>
      It opens by a private link. <code>npx mastermind serve</code> prints that link each time it
      starts, and so does <code>npm run deploy</code>.
    </p>
    <p>
      Are you a student? <a href="/code">Write your bot here</a>.
    </p>
  </>
);

const CurrentStep: FC = () => {
  const { step, contest } = state;
  if (step === "class") return <ClassStep />;
  if (step === "contest") return <ContestStep />;
  if (step === "undo") return <UndoStep />;
  if (!contest) return <Next step="contest">First, the contest</Next>;
  return step === "final" ? <FinalStep contest={contest} /> : <ResultStep contest={contest} />;
};

const EventMenu: FC = () => (
  <select
    aria-label="Contest"
    disabled={state.playing !== undefined}
    onChange={({ target }) => act(() => keep({ slug: (target as HTMLSelectElement).value }))}
  >
    {["", ...state.events.map(({ slug }) => slug)].map((slug) => (
      <option value={slug} selected={slug === (state.contest?.event.slug ?? "")}>
        {slug || "A new contest"}
      </option>
    ))}
  </select>
);

/** It stays in sight at the foot of the window, wherever the button was. */
const Messages: FC = () => (
  <div class="messages" role="status">
    {state.busy && <p class="busy">{state.busy}…</p>}
    {state.output.length > 0 && (
      <div>
        <button type="button" onClick={() => update({ output: [] })}>
          OK
        </button>
        <Lines output={state.output} />
      </div>
    )}
  </div>
);

const Lines: FC<{ output: readonly Output[] }> = ({ output }) => (
  <>
    {output.map((each) => {
      if ("text" in each)
        return <p class={each.isFailure ? "failure free-text" : "free-text"}>{each.text}</p>;
      const [head = [], ...rows] = each.rows;
      const kind = (column: number): string => (each.textColumns.includes(column) ? "" : "number");
      return (
        <Table head={head.map((heading, column) => [heading, kind(column)])}>
          {rows.map((row) => (
            <tr>
              {row.map((cell, column) => (
                <td class={kind(column)}>{cell}</td>
              ))}
            </tr>
          ))}
        </Table>
      );
    })}
  </>
);

function open(step: Step): void {
  goTo(step);
  readContest().catch(showFailure);
}
