import type { Context } from "hono";
import { raw } from "hono/html";
import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { formatTime } from "./format.ts";

const PAGE_HEADERS = {
  "Content-Security-Policy":
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "same-origin",
  "Cache-Control": "no-cache",
};

const SECTIONS = { "/": "Standings", "/play": "Play", "/docs": "API" };

export interface PageOptions {
  readonly title: string;
  /** An entry point of src/web/browser. */
  readonly script?: "refresh" | "replay" | "play";
}

export function sendHtml(c: Context, html: string): Response {
  return c.html(html, undefined, PAGE_HEADERS);
}

export function sendPage(c: Context, { title, script }: PageOptions, content: Child): Response {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Mastermind`}</title>
        <link rel="icon" href="/favicon.svg" />
        <link rel="stylesheet" href="/css/base.css" />
        <link rel="stylesheet" href="/css/charts.css" />
        <link rel="stylesheet" href="/css/board.css" />
        {script && <script type="module" src={`/js/${script}.js`} />}
      </head>
      <body>
        <header class="site">
          <a class="brand" href="/">
            <img src="/favicon.svg" alt="" width="28" height="28" /> Mastermind
          </a>
          <nav aria-label="Site">
            {Object.entries(SECTIONS).map(([path, label]) => (
              <a href={path} aria-current={c.req.path === path ? "page" : undefined}>
                {label}
              </a>
            ))}
          </nav>
        </header>
        <main>{content}</main>
      </body>
    </html>
  );
  return sendHtml(c, `<!doctype html>${page}`);
}

/** Markup that this server rendered earlier. */
export const Rendered: FC<{ html: string }> = ({ html }) => <>{raw(html)}</>;

export const Time: FC<{ iso: string }> = ({ iso }) => <time datetime={iso}>{formatTime(iso)}</time>;

export const PlayerLink: FC<{ name: string }> = ({ name }) => (
  <a class="name" href={`/players/${name}`}>
    {name}
  </a>
);

export const Tabs: FC<{
  label: string;
  tabs: { href: string; text: string; current: boolean }[];
}> = ({ label, tabs }) => (
  <nav class="tabs" aria-label={label}>
    {tabs.map(({ href, text, current }) => (
      <a href={href} aria-current={current ? "true" : undefined}>
        {text}
      </a>
    ))}
  </nav>
);

export const Facts: FC<{ facts: Record<string, Child> }> = ({ facts }) => (
  <dl class="facts">
    {Object.entries(facts).map(([term, value]) => (
      <div>
        <dt>{term}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

/** Each heading is its text, or its text and the class that the column's cells share. */
export const Table: FC<PropsWithChildren<{ head: (string | [string, string])[] }>> = ({
  head,
  children,
}) => (
  <table>
    <thead>
      <tr>
        {head.map((column) => {
          const [text, className] = typeof column === "string" ? [column] : column;
          return (
            <th scope="col" class={className}>
              {text}
            </th>
          );
        })}
      </tr>
    </thead>
    <tbody>{children}</tbody>
  </table>
);
