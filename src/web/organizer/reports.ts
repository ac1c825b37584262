// The judge's report, for a hand-in that played here. Its rank is the event's.
import { strToU8, zipSync } from "fflate";
import { listEntry } from "../../admin/matches.ts";
import type { PublicStanding } from "../../api/leaderboard.ts";
import { functionEntry } from "../../grading/function-entry.ts";
import { collectResults, reportNames } from "../../grading/results.ts";
import { scoreExactly } from "../../referee/function/exact.ts";
import type { BotFault } from "../../referee/function/faults.ts";
import type { FunctionGame } from "../../referee/function/games.ts";
import { download } from "../browser/dom.ts";
import { reportPage } from "../reports/report.tsx";
import { breathe } from "../sandbox/breathe.ts";
import { fetchBot, type HandedIn, recordKey } from "./entrant.ts";
import { studentsByBot } from "./parts.tsx";
import { keptRecord, type PlayRecord } from "./records.ts";
import { api, type Contest, desk } from "./store.ts";

/** Only the browser that played a game knows why it was lost. */
const UNKNOWN_FAULT: BotFault = { cause: "no_code", detail: "did not find the secret" };

export async function downloadReports(
  contest: Contest,
  rows: readonly PublicStanding[],
): Promise<void> {
  const students = studentsByBot();
  const names = reportNames(
    rows.map(({ player }) => `${students.get(player)?.name ?? ""} ${player}`),
  );
  const files: Record<string, Uint8Array<ArrayBuffer>> = {};
  for (const [done, row] of rows.entries()) {
    desk.progress(done + 1, rows.length, "reports");
    files[names[done] ?? ""] = strToU8(await reportOn(contest, row));
  }
  const [only, another] = Object.entries(files);
  if (only && !another) download(...only);
  else download(`${contest.event.slug}-reports.zip`, zipSync(files));
}

async function reportOn(
  { event, board }: Contest,
  { player, rank, exact }: PublicStanding,
): Promise<string> {
  const bot = await fetchBot(api, event, player);
  const { attempt, games } = exact
    ? await exactRecord(bot)
    : await sampledRecord(bot, event.slug, player);
  const terms = { ...bot, seed: "", games: event.games, sandbox: "the organizer's browser" };
  const [placed] = collectResults(terms, [functionEntry(player, bot, games, attempt)]).entries;
  if (!placed) throw new Error(`${player} has no report`);
  return reportPage({ ...placed, rank, hash: bot.sha256 }, terms, board.standings.length);
}

async function exactRecord(bot: HandedIn): Promise<PlayRecord> {
  const kept = await keptRecord(recordKey(bot));
  if (kept) return kept;
  const attempt = await scoreExactly(bot, breathe);
  if (attempt.kind === "exact") return { attempt, games: attempt.games };
  throw new Error(
    `${bot.fileName} could not be scored exactly again; use the browser that played it`,
  );
}

/** The games that count are the server's. */
async function sampledRecord(bot: HandedIn, slug: string, player: string): Promise<PlayRecord> {
  const kept = await keptRecord(recordKey(bot, { slug, player }));
  const games: FunctionGame[] = [];
  for (const { id } of (await listEntry(api, slug, player)).toReversed()) {
    const { results } = await api.call("GET /matches/{id}", { params: { id } });
    for (const { secret, moves, status } of results) {
      const { fault = UNKNOWN_FAULT, printed = [] } =
        kept?.games.find((game) => game.secret === secret && game.fault) ?? {};
      if (secret) games.push({ secret, moves, printed, ...(status !== "won" && { fault }) });
    }
  }
  return { attempt: kept?.attempt, games };
}
