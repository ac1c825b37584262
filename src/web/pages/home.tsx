import type { Context } from "hono";
import { openDatabase } from "../../history/database.ts";
import { latestEvents } from "../../history/events.ts";
import { resolveBoard } from "../../history/standings.ts";
import type { AppEnv } from "../../http/env.ts";
import { readDefaultVariant } from "../../platform/settings.ts";
import { VARIANT_NAMES } from "../../rules/variants.ts";
import { HowToEnter, HowToEnterEvent } from "../parts/how-to-enter.tsx";
import { Tabs } from "../parts/layout.tsx";
import { renderBoard, sendLivePage } from "../parts/live-board.tsx";

const EVENT_TABS = 6;

export async function homePage(c: Context<AppEnv>): Promise<Response> {
  const db = openDatabase(c.env.DB);
  const board = await resolveBoard(db, c.req.query(), readDefaultVariant(c.env));
  const { variant, event, terms } = board;
  const { origin } = new URL(c.req.url);

  return sendLivePage(c, {
    title: `Standings: ${event ?? variant}`,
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
