import type { Context } from "hono";
import type { AppEnv } from "../env.ts";
import { openDatabase } from "../history/database.ts";
import { latestEvents } from "../history/events.ts";
import { resolveBoard } from "../history/standings.ts";
import { VARIANT_NAMES } from "../rules/variants.ts";
import { readDefaultVariant } from "../settings.ts";
import { HowToEnter, HowToEnterEvent } from "./how-to-enter.tsx";
import { Tabs } from "./layout.tsx";
import { renderBoard, sendLivePage } from "./live-board.tsx";

const EVENT_TABS = 6;

export async function homePage(c: Context<AppEnv>): Promise<Response> {
  const db = openDatabase(c.env.DB);
  const board = await resolveBoard(db, c.req.query(), readDefaultVariant(c.env));
  const { variant, event, terms } = board;
  const { origin } = new URL(c.req.url);

  return sendLivePage(c, {
    title: `Standings: ${event ?? variant}`,
    key: `home ${variant} ${event ?? ""}`,
    live: () => renderBoard(db, board, terms),
    around: async (live) => {
      const ladders = VARIANT_NAMES.map((name) => ({
        href: `/?variant=${name}`,
        text: name,
        current: !event && name === variant,
      }));
      const events = (await latestEvents(db, EVENT_TABS)).map(({ slug }) => ({
        href: `/?event=${slug}`,
        text: `event: ${slug}`,
        current: slug === event,
      }));
      return (
        <>
          <Tabs label="Standings" tabs={[...ladders, ...events]} />
          {live}
          {terms ? (
            <>
              <p>
                <a href={`/events/${terms.slug}`}>Times, progress and voided matches of {event}</a>
              </p>
              <HowToEnterEvent origin={origin} event={terms} />
            </>
          ) : (
            <HowToEnter origin={origin} variant={variant} />
          )}
        </>
      );
    },
  });
}
