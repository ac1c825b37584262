/// <reference path="../../cli/text-imports.d.ts" />
import { raw } from "hono/html";
import type { Child, FC } from "hono/jsx";
import base from "../../../public/css/base.css" with { type: "text" };
import board from "../../../public/css/board.css" with { type: "text" };
import charts from "../../../public/css/charts.css" with { type: "text" };
import lessons from "../../../public/css/lessons.css" with { type: "text" };
import report from "../../../public/css/report.css" with { type: "text" };
import { bestPossible } from "../../game/rules/best-possible.ts";
import type { Variant } from "../../game/rules/variants.ts";

/** A whole page in one file, which loads nothing and runs nothing. */
export function renderPage(title: string, body: Child): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>{title}</title>
        <style>{raw(base + board + charts + lessons + report)}</style>
      </head>
      <body>
        <main class="free-text">{body}</main>
      </body>
    </html>
  );
  return `<!doctype html>\n${page}\n`;
}

/** Such as "4.340 (Koyama and Lai, 1993)". */
export function describeBest(variant: Variant): string | undefined {
  const best = bestPossible(variant);
  return best && `${best.mean.toFixed(3)} (${best.source})`;
}

export const AboutSkill: FC<{ variant: Variant }> = ({ variant }) => (
  <p class="note">
    Skill is the mean number of guesses a game with the luck of the feedback taken out, so lower is
    better. The ± is its 95% interval: where two overlap, the order could be luck. A game that is
    not won scores {variant.worstScore}.
  </p>
);
