import fc from "fast-check";
import { expect, test } from "vitest";
import { applyChange } from "../../src/api/watch/view.ts";
import { fitAxis } from "../../src/game/display/axis.ts";
import { EMPTY_TALLY } from "../../src/game/ranking/tally.ts";
import { isoTime } from "../../src/game/rules/time.ts";
import { formatCountdown } from "../../src/web/parts/format.ts";
import { needsNewView, sceneOf } from "../../src/web/parts/live/scene.ts";

const CLOSE = 1_000_000;
const board = { variant: "digits", event: "final" };
const event = { ...board, slug: "final", games: 20, rankBy: "skill" };
const times = { opensAt: isoTime(0), closesAt: isoTime(CLOSE) };

function totals(player, games, score, live = 0) {
  const sums = { games, wins: games, scoreSum: games * score, scoreSquareSum: games * score ** 2 };
  return { ...EMPTY_TALLY, ...board, ...sums, player, started: games + live, live, held: 0 };
}

const viewAt = (readAt, ...rows) => ({
  readAt,
  board,
  event: { ...event, ...times },
  totals: rows,
  recent: [],
  voided: [],
});

test("a winner needs figures that were read after the close, with no game left in play", () => {
  const aroundClose = fc.integer({ min: CLOSE - 3, max: CLOSE + 3 });
  fc.assert(
    fc.property(aroundClose, aroundClose, fc.nat(2), (readAt, now, live) => {
      const view = viewAt(readAt, totals("Ada", 20, 8), totals("Bob", 10, 6, live));
      const { stage, verdict } = sceneOf(view, now, "skill");
      const isFinal = readAt >= CLOSE && live === 0;
      expect([stage === "final", verdict.headline.includes("won")]).toEqual([isFinal, isFinal]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("until the close there are no places, and a headline names the first in the list", () => {
  const row = fc.tuple(fc.nat(20), fc.integer({ min: 4, max: 9 }));
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 5 }), (rows) => {
      const view = viewAt(1, ...rows.map((each, index) => totals(`Bot${index}`, ...each)));
      const {
        hasPlaces,
        rows: [first],
        featured,
      } = sceneOf(view, 2);
      expect(hasPlaces).toBe(false);
      expect(featured[0]).toBe(first.games >= 10 ? first.player : undefined);
    }),
    { seed: 1 },
  );
});

test("the result that settles an event can change its winner", () => {
  const view = viewAt(CLOSE, totals("Ada", 20, 8), totals("Bob", 10, 6, 10));
  const settled = applyChange(view, { totals: [totals("Bob", 20, 6)], recent: [], voided: [] });
  expect([view, settled].map((each) => sceneOf(each, CLOSE, "skill").verdict.headline)).toEqual([
    "Counting the last games",
    "Bob won",
  ]);
});

test.each([
  ["before the close", -9, -1, 1, false],
  ["at the close", -9, 0, 0, true],
  ["once it is settled", 0, 900, 0, false],
  ["just after an unsettled reading", 1, 20, 1, false],
  ["when results have been missing for a while", 1, 40, 1, true],
  ["soon after a late reading", 600, 900, 1, false],
])("whether a page asks for its board again %s", (_title, readSecond, second, live, asks) => {
  const view = viewAt(CLOSE + readSecond * 1000, totals("Ada", 10, 8, live));
  expect(needsNewView(sceneOf(view, CLOSE + second * 1000, "skill"))).toBe(asks);
});

test("one lucky game does not push the others off the scale, but a hopeless bot runs off it", () => {
  const at = (value, provisional) => ({ value, low: null, high: null, provisional });
  expect(fitAxis([at(2, true), at(7, true), at(8, true)]).to).toBeGreaterThan(8);
  expect(fitAxis([at(2, true), at(7, false), at(8, false), at(30, false)]).to).toBe(10);
});

test("a countdown rounds up, so it shows 0:00 only when the time is over", () => {
  expect([1, 59_001, 3_599_000, 3_600_000, 90e6, 260e6].map(formatCountdown)).toEqual(
    "0:01, 1:00, 59:59, 1:00:00, 25:00:00, 3 days".split(", "),
  );
});
