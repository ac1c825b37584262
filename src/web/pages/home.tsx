import type { Context } from "hono";
import { readDefaultVariant, readRegistration } from "../../api/settings.ts";
import { VARIANT_NAMES } from "../../game/rules/variants.ts";
import { openDatabase } from "../../server/history/database.ts";
import { latestEvents } from "../../server/history/events.ts";
import { resolveBoard } from "../../server/history/standings.ts";
import type { AppEnv } from "../../server/router/env.ts";
import { HowToEnter } from "../parts/how-to-enter.tsx";
import { Tabs } from "../parts/layout.tsx";
import { renderLivePage } from "./live-page.tsx";

const EVENT_TABS = 6;

export async function homePage(c: Context<AppEnv>): Promise<Response> {
  const db = openDatabase(c.env.DB);
  const [board, events] = await Promise.all([
    resolveBoard(db, c.req.query(), readDefaultVariant(c.env)),
    latestEvents(db, EVENT_TABS),
  ]);
  const { variant, event } = board;
  const tabs = [
    ...VARIANT_NAMES.map((name) => ({
      href: `/?variant=${name}`,
      text: name,
      current: !event && name === variant,
    })),
    ...events.map(({ slug }) => ({
      href: `/?event=${slug}`,
      text: `event: ${slug}`,
      current: slug === event,
    })),
  ];
  const { origin } = new URL(c.req.url);
  const isOpen = readRegistration(c.env) === "open";

  return renderLivePage(c, {
    title: `Standings: ${event ?? variant}`,
    board,
    above: <Tabs label="Standings" tabs={tabs} />,
    below: !event && <HowToEnter origin={origin} variant={variant} isOpen={isOpen} />,
  });
}
