// The parts of a page that change. The server renders each once, and the browser again at each change.
import type { FC } from "hono/jsx";
import type { BoardView } from "../../../api/watch/view.ts";
import type { EventTerms } from "../../../game/rules/events.ts";
import { isoTime } from "../../../game/rules/time.ts";
import type { VariantName } from "../../../game/rules/variants.ts";
import { formatTime } from "../format.ts";
import { BoardRating } from "./board-rating.tsx";
import { BoardTabs, HowToEnterBoard } from "./front-page.tsx";
import type { Ladder } from "./how-to-enter.tsx";
import { Notices, type NoticesOptions } from "./notices.tsx";
import { Projector } from "./projector.tsx";
import { sceneOf } from "./scene.ts";
import { Standings, type StandingsOptions } from "./standings.tsx";

/** Which part, and what its page's address asked for. The server passes it on to the page's script. */
export type Showing =
  | ({ readonly part: "notices" } & NoticesOptions)
  | { readonly part: "tabs"; readonly defaultVariant: VariantName }
  | { readonly part: "entry"; readonly origin: string; readonly ladder?: Ladder }
  | ({ readonly part: "standings" } & StandingsOptions)
  | { readonly part: "projector"; readonly origin: string }
  | { readonly part: "rating"; readonly player: string };

/** What a page has heard from the server. */
export interface Known {
  readonly now: number;
  readonly events?: readonly EventTerms[];
  /** Missing once its event has been cancelled. */
  readonly view?: BoardView;
}

type Props = { showing: Showing; known: Known };

export const LivePart: FC<Props> = ({ showing, known: { now, view, events = [] } }) => {
  if (showing.part === "notices") return <Notices {...showing} events={events} now={now} />;
  if (showing.part === "tabs")
    return <BoardTabs {...showing} board={view?.board} events={events} now={now} />;
  if (!view) return showing.part === "entry" ? null : <h1>This event has been cancelled</h1>;
  switch (showing.part) {
    case "entry":
      return <HowToEnterBoard {...showing} view={view} events={events} now={now} />;
    case "standings":
      return <Standings {...showing} scene={sceneOf(view, now, showing.rankBy)} />;
    case "projector":
      return <Projector origin={showing.origin} scene={sceneOf(view, now)} />;
    case "rating":
      return <BoardRating player={showing.player} scene={sceneOf(view, now)} />;
  }
};

export const LiveRegion: FC<Props> = ({ showing, known }) => (
  <div class={`live-${showing.part}`} data-showing={JSON.stringify(showing)}>
    <LivePart showing={showing} known={known} />
  </div>
);

/** The page's script keeps it saying how old the figures are. */
export const ConnectionLine: FC<{ known: Known }> = ({ known }) => (
  <p id="connection">As of {formatTime(isoTime(known.now))}</p>
);
