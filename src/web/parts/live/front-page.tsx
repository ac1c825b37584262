import type { FC } from "hono/jsx";
import type { BoardView } from "../../../api/watch/view.ts";
import type { Board } from "../../../game/ranking/standings.ts";
import { type EventTerms, eventPhase } from "../../../game/rules/events.ts";
import { VARIANT_NAMES, type VariantName } from "../../../game/rules/variants.ts";
import { Tabs } from "../layout.tsx";
import { boardName } from "../links.ts";
import { HowToEnterEvent, HowToEnterLadder, type Ladder } from "./how-to-enter.tsx";
import { takesEntriesNow } from "./notices.tsx";

export const EVENT_TABS = 6;

type Props = { events: readonly EventTerms[]; now: number };

/** Anybody can start a ladder for any rules, so only those that the organizer chose get a tab. */
export const BoardTabs: FC<Props & { board?: Board; defaultVariant: VariantName }> = ({
  board,
  defaultVariant,
  events,
  now,
}) => {
  const shown = events.filter(
    (event, index) => index < EVENT_TABS || eventPhase(event, now) === "open",
  );
  const chosen = [
    defaultVariant,
    ...shown.map(({ variant }) => variant),
    board?.variant ?? defaultVariant,
  ];
  const boards = [
    ...[...new Set([...VARIANT_NAMES, ...chosen])].map((variant) => ({ variant, event: null })),
    ...shown.map(({ variant, slug }) => ({ variant, event: slug })),
  ];
  return (
    <Tabs
      label="Standings"
      tabs={boards.map((each) => ({
        href: each.event ? `/?event=${each.event}` : `/?variant=${each.variant}`,
        text: boardName(each),
        current: board !== undefined && boardName(each) === boardName(board),
      }))}
    />
  );
};

/** While an event is open, an entrant who copied the ladder's commands would miss it, or spend it. */
export const HowToEnterBoard: FC<Props & { origin: string; view: BoardView; ladder?: Ladder }> = (
  props,
) => {
  const { origin, view, ladder, events, now } = props;
  const own = view.event ? [view.event] : [];
  const entered = [
    ...own.filter((event) => takesEntriesNow(event, now) || eventPhase(event, now) === "upcoming"),
    ...events.filter((event) => event.slug !== view.event?.slug && takesEntriesNow(event, now)),
  ];
  return (
    <div id="enter">
      {entered.map((event) => (
        <HowToEnterEvent origin={origin} event={event} now={now} />
      ))}
      {ladder && entered.every(({ playsHandIns }) => playsHandIns) && (
        <HowToEnterLadder origin={origin} variant={view.board.variant} {...ladder} />
      )}
    </div>
  );
};
