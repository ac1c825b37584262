// A web worker, because the house bot's thinking would freeze the page.
import { lessonOf } from "../../game/analysis/lesson.ts";
import { findTurnCosts } from "../../game/analysis/turn-costs.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import type { Task } from "./explain.tsx";

addEventListener("message", ({ data: task, ports: [asker] }: MessageEvent<Task>) => {
  const variant = rulesOf(task.variant);
  asker?.postMessage(
    "moves" in task
      ? lessonOf(variant, task.moves)
      : findTurnCosts(variant, task.sample, task.count),
  );
});
