import type { Move } from "../../game/rules/feedback.ts";
import type { VariantName } from "../../game/rules/variants.ts";
import type { PlayedGame } from "../../game/skill/luck.ts";

/** One game's moves are answered with an Insight each, and a match's sample with its TurnCosts. */
export type Task = { readonly variant: VariantName } & (
  | { readonly moves: Move[] }
  | { readonly sample: PlayedGame[]; readonly count: number }
);

/** Hands the `data-task` of `holder` to a worker, and keeps `status` saying how that is going. */
export function askAnalyst<Answer>(
  holder: HTMLElement,
  status: HTMLElement,
  onAnswer: (answer: Answer) => void,
): void {
  status.textContent = "Weighing each guess against the house bot's…";
  const analyst = new Worker("/js/analyst.js", { type: "module" });
  analyst.addEventListener("message", ({ data }: MessageEvent<Answer>) => onAnswer(data));
  analyst.addEventListener("error", () => {
    status.textContent = "The analysis failed. Reload to try again.";
  });
  analyst.postMessage(JSON.parse(holder.dataset.task ?? ""));
}
