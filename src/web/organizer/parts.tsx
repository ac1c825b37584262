/** @jsxImportSource hono/jsx/dom */
// The page's own small parts.
import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { createRoot } from "hono/jsx/dom/client";
import { type Class, listOf } from "../../admin/class.ts";
import { type Student, studentsOf } from "../../grading/roster/students.ts";
import { act, goTo, type Step, state } from "./store.ts";

const LOCAL_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export type Values = (name: string) => string;

export const Action: FC<
  PropsWithChildren<{ run: () => unknown; kind?: "primary" | "link"; label?: string }>
> = ({ run, kind, label, children }) => (
  <button type="button" class={kind} aria-label={label} onClick={() => act(run)}>
    {children}
  </button>
);

export const Next: FC<PropsWithChildren<{ step: Step }>> = ({ step, children }) => (
  <button type="button" class="primary" onClick={() => goTo(step)}>
    {children}
  </button>
);

export const Form: FC<PropsWithChildren<{ run: (values: Values) => unknown; class?: string }>> = (
  props,
) => {
  const submit = (event: Event): void => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    void act(() => props.run((name) => String(data.get(name) ?? "").trim()));
  };
  return (
    <form class={props.class} onSubmit={submit}>
      {props.children}
    </form>
  );
};

/** What is typed stays, however often the page is drawn again. */
export const Input: FC<
  { label: string; name: string; initial?: string } & Record<string, unknown>
> = ({ label, initial = "", ...attributes }) => (
  <label>
    {label}
    <input
      required
      {...attributes}
      ref={(input: HTMLInputElement | null) =>
        void (input && Object.assign(input, { defaultValue: initial }))
      }
    />
  </label>
);

export const Who: FC<{ student: Student | undefined }> = ({ student }) => (
  <td>
    {student?.name ?? "–"}
    {student?.detail && <small>{student.detail}</small>}
  </td>
);

let known: { saved?: Class; students: readonly Student[] } = { students: [] };

export function students(): readonly Student[] {
  const saved = state.saved.class;
  if (saved?.text !== known.saved?.text)
    known = { saved, students: saved ? studentsOf(listOf(saved)) : [] };
  return known.students;
}

export function studentsByBot(): Map<string | undefined, Student | undefined> {
  return new Map(state.saved.class?.bots.map((bot, row) => [bot?.name, students()[row]]));
}

export function localTime(iso: string): string {
  return LOCAL_TIME.format(new Date(iso));
}

/** As a `datetime-local` box holds it. */
export function onTheClock(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function showDialog(title: string, content: (close: () => void) => Child): void {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = (): void => dialog.close();
  dialog.ariaLabel = title;
  dialog.onclose = () => dialog.remove();
  createRoot(dialog).render(
    <>
      <header>
        <h2>{title}</h2>
        <button type="button" onClick={close}>
          Close
        </button>
      </header>
      {content(close)}
    </>,
  );
  dialog.showModal();
}
