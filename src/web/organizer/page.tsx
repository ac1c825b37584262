import type { Context } from "hono";

/** The same for everybody: all that is private comes later, to a script that holds the token. */
export function organizerPage(c: Context): Response | Promise<Response> {
  const shell = (
    <div id="organizer">
      <noscript>The organizer's page needs JavaScript.</noscript>
    </div>
  );
  return c.render(shell, { title: "Organizer", script: "organizer", styles: ["organizer"] });
}
