// A web worker, because the house bot's thinking would freeze the page.
import { analyse } from "../../game/analysis/insights.ts";
import { findTurnCosts } from "../../game/analysis/turn-costs.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import type { Task } from "./ask-analyst.ts";

addEventListener("message", ({ data: task }: MessageEvent<Task>) => {
  const variant = rulesOf(task.variant);
  if ("moves" in task) for (const insight of analyse(variant, task.moves)) postMessage(insight);
  else postMessage(findTurnCosts(variant, task.sample, task.count));
  close();
});
