// What surrounds every page: its headers, its head and the site's menu.
import type { Context, MiddlewareHandler } from "hono";
import type { FC } from "hono/jsx";
import { jsxRenderer } from "hono/jsx-renderer";
import { secureHeaders } from "hono/secure-headers";
import { TOPICS } from "../../api/watch/messages.ts";
import { readCalendar } from "../../server/audience/read-view.ts";
import { openDatabase } from "../../server/history/database.ts";
import type { AppEnv } from "../../server/router/env.ts";
import { type Known, LiveRegion } from "../parts/live/live-part.tsx";
import type { NoticesOptions } from "../parts/live/notices.tsx";

export interface PageOptions {
  readonly title: string;
  /** An entry point of the browser's scripts. */
  readonly script?: string;
  /** Sheets of public/css that only this page needs. */
  readonly styles?: readonly string[];
  /** Fills the screen, with no menu. */
  readonly isProjector?: boolean;
  /** What the page follows while it is open. */
  readonly topics?: readonly string[];
  /** Heads the page with the events that are open. */
  readonly notices?: { readonly known: Known; readonly entry?: NoticesOptions["entry"] };
}

declare module "hono" {
  interface ContextRenderer {
    // biome-ignore lint/style/useShorthandFunctionType: only an interface can extend Hono's own.
    (content: string | Promise<string>, options: PageOptions): Response | Promise<Response>;
  }
}

const SECTIONS = { "/code": "Code", "/": "Standings", "/play": "Play", "/docs": "API" };
const STYLES = ["base", "charts", "board", "lessons"];

/** `allowed` widens the content security policy. */
export function pageHeaders(allowed: Record<string, string[]> = {}): MiddlewareHandler {
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
      ...allowed,
    },
    referrerPolicy: "same-origin",
    xFrameOptions: "DENY",
    // These three need HTTPS, which a classroom's server does not have.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

/** A page that needs nothing else of history still opens without it. Its socket brings the events. */
export async function readEvents(c: Context<AppEnv>): Promise<Known> {
  const calendar = await readCalendar(openDatabase(c.env.DB)).catch(() => undefined);
  return { now: Date.now(), events: calendar?.events };
}

/** Gives `c.render` its frame. */
export const pageFrame = jsxRenderer(
  ({ title, script, styles = [], isProjector, topics = [], notices, children }, c) => {
    c.header("Cache-Control", "no-cache");
    const followed = [...topics, ...(notices ? [TOPICS.events] : [])].join("&");
    const { origin } = new URL(c.req.url);
    return (
      <html lang="en" class={isProjector ? "projector" : undefined}>
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>{`${title} · Mastermind`}</title>
          <link rel="icon" href="/favicon.svg" />
          {[...STYLES, ...styles].map((name) => (
            <link rel="stylesheet" href={`/css/${name}.css`} />
          ))}
          {followed && <script type="module" src="/js/site.js" />}
          {script && <script type="module" src={`/js/${script}.js`} />}
        </head>
        <body data-topics={followed || undefined}>
          {!isProjector && <Menu path={c.req.path} />}
          <main>
            {notices && (
              <LiveRegion
                showing={{ part: "notices", origin, entry: notices.entry ?? "brief" }}
                known={notices.known}
              />
            )}
            {children}
          </main>
        </body>
      </html>
    );
  },
  { docType: "<!doctype html>" },
);

const Menu: FC<{ path: string }> = ({ path }) => (
  <header class="site">
    <a class="brand" href="/">
      <img src="/favicon.svg" alt="" width="28" height="28" />
      <span>Mastermind</span>
    </a>
    <nav aria-label="Site">
      {Object.entries(SECTIONS).map(([href, label]) => (
        <a href={href} aria-current={path === href ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  </header>
);
