// The pages of a board. Each is whole without its script, and follows the board with it.
import type { Context } from "hono";
import { readDefaultVariant, readRegistration } from "../../api/settings.ts";
import { TOPICS } from "../../api/watch/messages.ts";
import { readSlug } from "../../game/rules/identifiers.ts";
import { parseMeasure } from "../../game/rules/measures.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { readView } from "../../server/audience/read-view.ts";
import { openDatabase } from "../../server/history/database.ts";
import { requireEvent } from "../../server/history/events.ts";
import { type ResolvedBoard, resolveBoard } from "../../server/history/standings.ts";
import type { AppEnv } from "../../server/router/env.ts";
import { ConnectionLine, LiveRegion } from "../parts/live/live-part.tsx";
import { starterFor } from "../workshop/starters.ts";
import { readEvents } from "./frame.tsx";

export async function homePage(c: Context<AppEnv>): Promise<Response> {
  const db = openDatabase(c.env.DB);
  return boardPage(
    c,
    await resolveBoard(db, c.req.query(), readDefaultVariant(c.env)),
    "Standings",
  );
}

export async function eventPage(c: Context<AppEnv>): Promise<Response> {
  return boardPage(c, await eventBoard(c), "Event");
}

export async function projectorPage(c: Context<AppEnv>): Promise<Response> {
  const board = await eventBoard(c);
  const view = await readView(openDatabase(c.env.DB), board);
  const known = { view, now: view.readAt };
  return c.render(
    <>
      <ConnectionLine known={known} />
      <LiveRegion
        showing={{ part: "projector", origin: new URL(c.req.url).origin }}
        known={known}
      />
    </>,
    {
      title: `Projector: ${board.event}`,
      topics: [TOPICS.board(board)],
      styles: ["projector"],
      isProjector: true,
    },
  );
}

async function eventBoard(c: Context<AppEnv>): Promise<ResolvedBoard> {
  const slug = readSlug(c.req.param("slug") ?? "") ?? "";
  const terms = await requireEvent(openDatabase(c.env.DB), slug);
  return { variant: terms.variant, event: terms.slug, terms };
}

async function boardPage(
  c: Context<AppEnv>,
  resolved: ResolvedBoard,
  kind: "Standings" | "Event",
): Promise<Response> {
  const { origin, search: query } = new URL(c.req.url);
  const asked = c.req.query("rankBy");
  const rankBy = asked ? parseMeasure(asked) : undefined;
  const [view, events] = await Promise.all([
    readView(openDatabase(c.env.DB), resolved),
    readEvents(c),
  ]);
  const known = { ...events, view };
  const { variant, event } = view.board;
  const ladder = event
    ? undefined
    : {
        isOpenToAll: readRegistration(c.env) === "open",
        starter: starterFor(rulesOf(variant), "python"),
      };
  const defaultVariant = readDefaultVariant(c.env);
  return c.render(
    <>
      {kind === "Standings" && (
        <>
          <p class="invitation">
            <a class="button" href="/code">
              Write a bot in your browser
            </a>{" "}
            There is nothing to install.
          </p>
          <LiveRegion showing={{ part: "tabs", defaultVariant }} known={known} />
        </>
      )}
      <ConnectionLine known={known} />
      <LiveRegion showing={{ part: "standings", query, rankBy }} known={known} />
      <LiveRegion showing={{ part: "entry", origin, ladder }} known={known} />
      <p class="note">
        Running a contest? Go to <a href="/organizer">the organizer's page</a>.
      </p>
    </>,
    {
      title: `${kind}: ${event ?? variant}`,
      topics: [TOPICS.board(view.board)],
      notices: { known, entry: "below" },
    },
  );
}
