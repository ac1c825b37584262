// A web worker, because sifting a million secrets would freeze the page.
import { analyse } from "../../analysis/insights.ts";
import type { Move } from "../../rules/feedback.ts";
import { VARIANTS, type VariantName } from "../../rules/variants.ts";

addEventListener("message", ({ data }: MessageEvent<{ variant: VariantName; moves: Move[] }>) => {
  for (const insight of analyse(VARIANTS[data.variant], data.moves)) postMessage(insight);
});
