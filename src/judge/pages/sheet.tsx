/** @jsxImportSource hono/jsx */
import { raw } from "hono/html";
import type { Child, FC } from "hono/jsx";
import base from "../../../public/css/base.css" with { type: "text" };
import own from "./sheet.css" with { type: "text" };

/** A whole page in one file, which loads nothing and runs nothing. */
export function renderSheet(title: string, body: Child): string {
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
        <style>{raw(base + own)}</style>
      </head>
      <body>
        <main>{body}</main>
      </body>
    </html>
  );
  return `<!doctype html>\n${page}\n`;
}

export const Facts: FC<{ facts: Readonly<Record<string, Child>> }> = ({ facts }) => (
  <dl class="facts">
    {Object.entries(facts)
      .filter(([, value]) => value)
      .map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);

export const SKILL_EXPLAINED =
  "Skill is the mean number of guesses a game with the luck of the feedback taken out, so lower is better. The ± is its 95% interval.";
