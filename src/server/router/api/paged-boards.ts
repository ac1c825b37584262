import type { RankedBoard } from "../../../game/ranking/verdict.ts";

// Ranking a board reads all of it. So that paging does not read it once a page, an isolate keeps it
// for a moment under the request that will ask for its next page. A miss only ranks it again.

const KEPT_MS = 10_000;
const KEPT_BOARDS = 4;

const kept = new Map<string, RankedBoard>();
const keptSince = new WeakMap<RankedBoard, number>();

export function keepForPage(page: string, board: RankedBoard): void {
  const [oldest] = kept.keys();
  if (oldest && kept.size >= KEPT_BOARDS) kept.delete(oldest);
  kept.set(page, board);
  if (!keptSince.has(board)) keptSince.set(board, Date.now());
}

export function takeForPage(page: string): RankedBoard | undefined {
  const board = kept.get(page);
  kept.delete(page);
  return board && Date.now() < (keptSince.get(board) ?? 0) + KEPT_MS ? board : undefined;
}

export function forgetPagedBoards(): void {
  kept.clear();
}
