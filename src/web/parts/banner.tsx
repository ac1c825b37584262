import type { FC } from "hono/jsx";
import type { VerdictText } from "../../game/display/verdict.ts";

const MARKS: Readonly<Record<VerdictText["certainty"], string>> = {
  real: "✓",
  close: "≈",
  early: "…",
};

export const Banner: FC<{ verdict: VerdictText }> = ({ verdict }) => (
  <div class="verdict">
    <h1>{verdict.headline}</h1>
    <p class={`answer ${verdict.certainty}`}>
      <span aria-hidden="true">{MARKS[verdict.certainty]}</span> {verdict.answer}
    </p>
    <p class="lead">{verdict.reason}</p>
  </div>
);
