// Fills in the parts of a page that the house bot must think about.
import type { Lesson } from "../../game/analysis/lesson.ts";
import type { TurnCosts } from "../../game/analysis/turn-costs.ts";
import { describeTurnCosts } from "../../game/display/turn-costs.ts";
import type { Move } from "../../game/rules/feedback.ts";
import type { VariantName } from "../../game/rules/variants.ts";
import type { PlayedGame } from "../../game/skill/luck.ts";
import { Notes, Points } from "../parts/replay.tsx";

/** One game's moves are answered with its Lesson, and a match's sample with its TurnCosts. */
export type Task = { readonly variant: VariantName } & (
  | { readonly moves: readonly Move[] }
  | { readonly sample: readonly PlayedGame[]; readonly count: number }
);

let analyst: Worker | undefined;

/** Loads the analyst's script. After this, explaining makes no request. */
export function wakeAnalyst(): Worker {
  analyst ??= new Worker("/js/analyst.js", { type: "module" });
  return analyst;
}

/** Completes the element that `Replay` rendered with no lesson. */
export async function explainReplay(replay: HTMLElement): Promise<void> {
  const { hasLuck, ...task } = JSON.parse(replay.dataset.game ?? "");
  const status = replay.querySelector(".lesson") as HTMLElement;
  const lesson = await ask<Lesson>(task, status);
  status.innerHTML = String(<Points lesson={lesson} isLinked />);
  for (const [index, cell] of replay.querySelectorAll(".insight").entries()) {
    cell.innerHTML = String(<Notes insight={lesson.insights[index]} hasLuck={hasLuck} />);
    if (lesson.costliest !== index + 1) continue;
    Object.assign(cell.closest("li") ?? {}, { id: `turn-${index + 1}`, className: "costliest" });
  }
}

/** Says where the bot of the paragraph's `data-sample` loses guesses. */
export async function explainSample(paragraph: HTMLElement): Promise<void> {
  const task = JSON.parse(paragraph.dataset.sample ?? "");
  paragraph.textContent = describeTurnCosts(await ask<TurnCosts>(task, paragraph));
}

function ask<Answer>(task: Task, status: HTMLElement): Promise<Answer> {
  status.textContent = "Weighing each guess against the house bot's…";
  const [worker, { port1, port2 }] = [wakeAnalyst(), new MessageChannel()];
  worker.onerror = () => {
    status.textContent = "The analysis failed. Reload to try again.";
  };
  worker.postMessage(task, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
