import type { BoardView } from "../../api/watch/view.ts";
import type { VerdictText } from "../../game/display/verdict.ts";
import { describeVerdict } from "../../game/display/verdict.ts";
import { rankingTerms, type Standing } from "../../game/ranking/standings.ts";
import { rankBoard, type Verdict } from "../../game/ranking/verdict.ts";
import { eventPhase } from "../../game/rules/events.ts";
import type { Measure } from "../../game/rules/measures.ts";

/** An event is settling from its close until the page holds figures that can no longer change. */
export type Stage = "ladder" | "upcoming" | "open" | "settling" | "final";

/** A board as it should be shown at one moment. */
export interface Scene {
  readonly view: BoardView;
  /** By the server's clock. */
  readonly now: number;
  readonly stage: Stage;
  readonly rankBy: Measure;
  readonly standings: readonly Standing[];
  readonly verdict: VerdictText;
  /** The bots that the headline is about. */
  readonly featured: readonly Standing[];
}

const SETTLING_PATIENCE_MS = 30_000;
const TIME_IS_UP: VerdictText = {
  headline: "Time is up",
  certainty: "early",
  answer: "Too early to call",
  reason: "The result will follow as soon as the server sends the final figures.",
};

/** `ladderRankBy` has no say in an event, which ranks by its own terms. */
export function sceneOf(view: BoardView, now: number, ladderRankBy: Measure): Scene {
  const { event, readAt } = view;
  const rankBy = event?.rankBy ?? ladderRankBy;
  // Ranked as of the reading, so that the clock alone can never crown anybody.
  const ranked = rankBoard(view.totals, rankingTerms(event, readAt, rankBy));
  const { standings, verdict } = ranked;
  const scene = {
    view,
    now,
    rankBy,
    standings,
    verdict: describeVerdict(ranked),
    featured: featuredBy(verdict),
  };
  if (!event) return { ...scene, stage: "ladder" };

  const phase = eventPhase(event, Math.max(now, readAt));
  if (phase !== "closed") return { ...scene, stage: phase };
  if (eventPhase(event, readAt) !== "closed") {
    return { ...scene, stage: "settling", verdict: TIME_IS_UP, featured: [] };
  }
  return { ...scene, stage: verdict.kind === "unsettled" ? "settling" : "final" };
}

function featuredBy(verdict: Verdict): Standing[] {
  if ("leader" in verdict) return [verdict.leader, ...verdict.tied];
  return verdict.kind === "under-way" ? [verdict.best] : [];
}

/** Until an event is final, its rows show the games that are finished rather than the whole entry. */
export function showsForm({ stage }: Scene): boolean {
  return stage !== "ladder" && stage !== "final";
}

/** At the close a page needs its board read again. If results stay missing, it asks ever less often. */
export function needsNewView({ stage, now, view }: Scene): boolean {
  if (stage !== "settling" || !view.event) return false;
  const readAfterClose = view.readAt - Date.parse(view.event.closesAt);
  return readAfterClose < 0 || now - view.readAt > Math.max(readAfterClose, SETTLING_PATIENCE_MS);
}
