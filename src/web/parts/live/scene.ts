import type { BoardView } from "../../../api/watch/view.ts";
import type { Plotted } from "../../../game/display/axis.ts";
import { describeVerdict, type VerdictText } from "../../../game/display/verdict.ts";
import { estimateOf } from "../../../game/ranking/figures.ts";
import { rankingTerms, type Standing } from "../../../game/ranking/standings.ts";
import {
  formOf,
  listByForm,
  rankBoard,
  tellingGames,
  type Verdict,
} from "../../../game/ranking/verdict.ts";
import { eventPhase } from "../../../game/rules/events.ts";
import type { Measure } from "../../../game/rules/measures.ts";

/** An event is settling from its close until the page holds figures that can no longer change. */
export type Stage = "ladder" | "upcoming" | "open" | "settling" | "final";

/** A board as it should be shown at one moment. */
export interface Scene {
  readonly view: BoardView;
  /** By the server's clock. */
  readonly now: number;
  readonly stage: Stage;
  readonly rankBy: Measure;
  /** Until an event is final its bots have none, and go by the games that they have finished. */
  readonly hasPlaces: boolean;
  readonly rows: readonly Standing[];
  readonly verdict: VerdictText;
  /** The bots that the headline is about. */
  readonly featured: readonly string[];
}

const SETTLING_PATIENCE_MS = 30_000;
const TIME_IS_UP: VerdictText = {
  headline: "Time is up",
  certainty: "early",
  answer: "Too early to call",
  reason: "The result will follow as soon as the server sends the final figures.",
};

const TAKING_HAND_INS: VerdictText = {
  ...TIME_IS_UP,
  headline: "Hand in your bot",
  reason: "The bots are played after the deadline.",
};

/** `ladderRankBy` has no say in an event, which ranks by its own terms. */
export function sceneOf(view: BoardView, now: number, ladderRankBy?: Measure): Scene {
  const { event, readAt } = view;
  const phase = event && eventPhase(event, Math.max(now, readAt));
  // The clock may open an event, but only figures read after its close can crown anybody.
  const asOf = phase === "closed" ? readAt : Math.max(now, readAt);
  const terms = rankingTerms(event, asOf, event?.rankBy ?? ladderRankBy);
  const ranked = rankBoard(view.totals, terms);
  const isAwaitingFigures = phase === "closed" && terms.event?.phase !== "closed";
  const isSettling = isAwaitingFigures || ranked.verdict.kind === "unsettled";
  const stage = phase === "closed" ? (isSettling ? "settling" : "final") : (phase ?? "ladder");
  const hasPlaces = stage === "ladder" || stage === "final";
  const told =
    phase === "upcoming" && event?.playsHandIns ? TAKING_HAND_INS : describeVerdict(ranked);
  return {
    view,
    now,
    stage,
    rankBy: terms.rankBy,
    hasPlaces,
    rows: hasPlaces ? ranked.standings : listByForm(ranked.standings, terms),
    verdict: isAwaitingFigures ? TIME_IS_UP : told,
    featured: isAwaitingFigures ? [] : featuredBy(ranked.verdict).map(({ player }) => player),
  };
}

function featuredBy(verdict: Verdict): Standing[] {
  if ("leader" in verdict) return [verdict.leader, ...verdict.tied];
  return verdict.kind === "under-way" ? [verdict.best] : [];
}

/** The figure that orders a row. A bot with no place has none until it has finished a game. */
export function figureOf(scene: Scene, row: Standing, measure = scene.rankBy): Plotted | undefined {
  if (row.games === 0 && !row.exact) {
    return scene.hasPlaces ? { value: row[measure], low: null, high: null } : undefined;
  }
  if (scene.hasPlaces) return { ...estimateOf(row, measure), provisional: row.provisional };
  const provisional = !row.exact && row.games < tellingGames(scene.view.event?.games ?? 0);
  return { ...formOf(row, measure), provisional };
}

/** The leader's interval, once there is a leader. */
export function bandOf(scene: Scene): Plotted | undefined {
  const [leader] = scene.rows;
  return leader && scene.hasPlaces ? figureOf(scene, leader) : undefined;
}

/** At the close a page needs its board read again. If results stay missing, it asks ever less often. */
export function needsNewView({ stage, now, view }: Scene): boolean {
  if (stage !== "settling" || !view.event) return false;
  const readAfterClose = view.readAt - Date.parse(view.event.closesAt);
  return readAfterClose < 0 || now - view.readAt > Math.max(readAfterClose, SETTLING_PATIENCE_MS);
}
