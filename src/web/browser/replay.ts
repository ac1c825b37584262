// Writes the analyst's insights beside the guesses of a replay.
import type { Insight } from "../../analysis/insights.ts";
import { withCommas } from "../../rules/words.ts";
import { byId } from "./dom.ts";

const replay = byId("replay");
const waiting = [...replay.querySelectorAll(".insight")];
for (const cell of waiting) cell.textContent = "working…";

const analyst = new Worker("/js/analyst.js", { type: "module" });
analyst.addEventListener(
  "message",
  ({ data: { possible, contradicts } }: MessageEvent<Insight>) => {
    const mark = document.createElement("span");
    mark.className = contradicts ? "contradiction" : "consistent";
    mark.textContent = contradicts ? `✗ contradicts guess ${contradicts}` : "✓ consistent";
    const count = document.createElement("span");
    count.textContent = `${withCommas(possible)} possible`;
    waiting.shift()?.replaceChildren(count, " ", mark);
    if (waiting.length === 0) analyst.terminate();
  },
);
analyst.addEventListener("error", () => {
  for (const cell of waiting) cell.textContent = "analysis failed; reload to try again";
});
analyst.postMessage(JSON.parse(replay.dataset.game ?? ""));
