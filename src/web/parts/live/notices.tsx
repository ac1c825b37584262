import type { FC } from "hono/jsx";
import { type EventTerms, eventPhase } from "../../../game/rules/events.ts";
import { Command } from "../command.tsx";
import { describeClock } from "./event-parts.tsx";
import { entryCommand, HowToEnterEvent } from "./how-to-enter.tsx";

const WARNING_MS = 3_600_000;

export interface NoticesOptions {
  readonly origin: string;
  /** How to enter: by a link down the page, by the one command, or in full. */
  readonly entry: "below" | "brief" | "full";
}

/** Hand-ins are taken until their event opens, and games while it is open. */
export function takesEntriesNow(event: EventTerms, now: number): boolean {
  return eventPhase(event, now) === (event.playsHandIns ? "upcoming" : "open");
}

/** Heads every page while what an entrant does counts, or is about to. */
export const Notices: FC<NoticesOptions & { events: readonly EventTerms[]; now: number }> = (
  props,
) => {
  const { origin, entry, events, now } = props;
  const isNear = (event: EventTerms): boolean =>
    eventPhase(event, now) !== "closed" && Date.parse(event.opensAt) < now + WARNING_MS;
  const current = events.filter((event) => takesEntriesNow(event, now) || isNear(event));
  return (
    <>
      {current.map((event) => {
        const takesEntries = takesEntriesNow(event, now);
        return (
          <div class="notice" key={event.slug}>
            <p>
              <a href={`/events/${event.slug}`}>Event {event.slug}</a>:{" "}
              <b>{describeClock(event, now)}.</b> {describeStakes(event, now)}{" "}
              {takesEntries && <a href={entryUrl(event, entry)}>How to enter</a>}
            </p>
            {takesEntries && entry === "brief" && !event.playsHandIns && (
              <div class="wide">
                <p>This spends a whole entry:</p>
                <Command text={entryCommand(origin, event)} />
              </div>
            )}
          </div>
        );
      })}
      {entry === "full" &&
        current
          .filter((event) => takesEntriesNow(event, now))
          .map((event) => <HowToEnterEvent origin={origin} event={event} now={now} />)}
    </>
  );
};

function entryUrl({ slug }: EventTerms, entry: NoticesOptions["entry"]): string {
  return entry === "brief" ? `/events/${slug}#enter` : `#enter-${slug}`;
}

export function describeStakes(event: EventTerms, now: number): string {
  const isOpen = eventPhase(event, now) === "open";
  if (event.playsHandIns) {
    return isOpen ? "The organizer plays each bot." : "Each entrant's last hand-in is played.";
  }
  const games = event.takesPlainStarts
    ? `${event.variant} game started with an entrant's key counts, unless it is practice`
    : "game that an entrant starts in it counts";
  return `${isOpen ? "Now" : "Once it opens,"} each ${games}.`;
}
