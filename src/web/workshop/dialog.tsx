import type { Child } from "hono/jsx";
import { explain } from "./account.ts";

export interface Question {
  readonly title: string;
  readonly body: Child;
  /** The button that agrees. */
  readonly yes: string;
  /** Gets the text of the question's box. If it throws, the question stays open and says why. */
  readonly act?: (text: string) => Promise<unknown>;
}

/** Returns whether the student agreed. */
export function ask({ title, body, yes, act }: Question): Promise<boolean> {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-labelledby", "question");
  dialog.innerHTML = String(
    <form class="question">
      <h2 id="question">{title}</h2>
      {body}
      <p role="alert" />
      <div class="actions">
        <button type="submit" class="primary">
          {yes}
        </button>
        <button type="reset">Cancel</button>
      </div>
    </form>,
  );
  const [box, alert] = [dialog.querySelector("input"), dialog.querySelector("[role=alert]")];
  let isActing = false;
  dialog.addEventListener("reset", () => dialog.close());
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isActing) return;
    isActing = true;
    try {
      await act?.(box?.value ?? "");
      dialog.close("yes");
    } catch (error) {
      alert?.replaceChildren(explain(error));
    }
    isActing = false;
  });
  dialog.showModal();
  // So that a second Enter agrees to nothing.
  if (box) box.select();
  else dialog.querySelector<HTMLElement>("[type=reset]")?.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
