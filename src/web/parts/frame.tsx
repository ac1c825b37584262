// What surrounds every page: its headers, its head and the site's menu.
import type { MiddlewareHandler } from "hono";
import { jsxRenderer } from "hono/jsx-renderer";
import { secureHeaders } from "hono/secure-headers";

export interface PageOptions {
  readonly title: string;
  /** An entry point of src/web/browser. */
  readonly script?: string;
  /** Sheets of public/css that only this page needs. */
  readonly styles?: readonly string[];
  /** Fills the screen, with no menu. */
  readonly isProjector?: boolean;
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
export const pageHeaders = (allowed: Record<string, string[]> = {}): MiddlewareHandler =>
  secureHeaders({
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

/** Gives `c.render` its frame. */
export const pageFrame = jsxRenderer(
  ({ title, script, styles = [], isProjector, children }, c) => {
    c.header("Cache-Control", "no-cache");
    return (
      <html lang="en" class={isProjector ? "projector" : undefined}>
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>{`${title} · Mastermind`}</title>
          <link rel="icon" href="/favicon.svg" />
          {[...STYLES, ...styles, ...(isProjector ? ["projector"] : [])].map((name) => (
            <link rel="stylesheet" href={`/css/${name}.css`} />
          ))}
          {script && <script type="module" src={`/js/${script}.js`} />}
        </head>
        <body>
          {!isProjector && (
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
          )}
          <main>{children}</main>
        </body>
      </html>
    );
  },
  { docType: "<!doctype html>" },
);
