/** @jsxImportSource hono/jsx/dom */
import type { FC } from "hono/jsx";
import { createRoot } from "hono/jsx/dom/client";
import { renewKey } from "../../../admin/class.ts";
import { personalLink } from "../../../admin/links.ts";
import { botNames, enterNewcomers } from "../contests.ts";
import { Action, showDialog, students } from "../parts.tsx";
import { desk, keep, state } from "../store.ts";

export function address(): string {
  return state.saved.address ?? location.origin;
}

const Slip: FC<{ row: number }> = ({ row }) => {
  const [bot, student] = [state.saved.class?.bots[row], students()[row]];
  if (!bot) return null;
  return (
    <section class="slip">
      <h3>
        {student?.name} <small>{student?.detail}</small>
      </h3>
      <p>
        Your bot is <b>{bot.name}</b>. Open
      </p>
      <p class="typed">{bot.code ? `${address()}/code` : personalLink(address(), bot)}</p>
      {bot.code && <p>Press “Type the code from your slip”. Show nobody this code:</p>}
      {bot.code && <p class="typed">{bot.code}</p>}
    </section>
  );
};

/** The style sheet prints these alone. */
export function printSlips(rows: readonly number[]): void {
  document.querySelector("#slips")?.remove();
  const sheet = document.body.appendChild(
    Object.assign(document.createElement("div"), { id: "slips" }),
  );
  createRoot(sheet).render(rows.map((row) => <Slip row={row} />));
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}

export function showSlip(row: number): void {
  const bot = state.saved.class?.bots[row];
  if (!bot) return;
  showDialog("A slip", (close) => (
    <>
      <Slip row={row} />
      <p>Or send this student their link, which needs no code:</p>
      <pre>{personalLink(address(), bot)}</pre>
      <p class="buttons">
        <button type="button" onClick={() => printSlips([row])}>
          Print this slip
        </button>
        <Action run={() => renewSlip(row, close)}>Someone else has it: replace it</Action>
      </p>
    </>
  ));
}

export async function renewSlip(row: number, closeOld?: () => void): Promise<void> {
  closeOld?.();
  const [saved, before] = [state.saved.class, botNames()];
  if (saved) keep({ class: await renewKey(desk, saved, row) });
  await enterNewcomers(before);
  showSlip(row);
}
