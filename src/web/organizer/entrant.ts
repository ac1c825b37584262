// Plays one entrant's hand-in, in the sandbox, as ordinary matches of the event.
import { fileNameOf } from "../../admin/hand-ins.ts";
import type { ApiClient } from "../../api/client.ts";
import type { EventSummary } from "../../api/events.ts";
import type { Entry } from "../../api/hand-ins.ts";
import { MAX_MATCH_GAMES } from "../../game/rules/match.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { plural, withCommas } from "../../game/rules/words.ts";
import { type ExactAttempt, scoreExactly } from "../../referee/function/exact.ts";
import type { BotFault } from "../../referee/function/faults.ts";
import { CALL_SECONDS, type FunctionBot } from "../../referee/function/function-bot.ts";
import {
  competitorAsking,
  competitorsOf,
  FUNCTION_MATCH_GAMES,
  type FunctionGame,
} from "../../referee/function/games.ts";
import { RunningBot } from "../../referee/function/running-bot.ts";
import { type MatchHost, serverHost } from "../../referee/host.ts";
import { playMatch } from "../../referee/play-match.ts";
import { breathe } from "../sandbox/breathe.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { keepRecord, keptRecord } from "./records.ts";

export interface Stage {
  readonly api: ApiClient;
  readonly event: EventSummary;
  readonly signal: AbortSignal;
  /** How much of this entrant's work is done, from 0 to 1. */
  onProgress(share: number): void;
  /** Why it lost games. */
  onCause(sha256: string, cause: string): void;
}

export type HandedIn = FunctionBot & { readonly sha256: string };

const MOST_DETAIL = 200;
const SANDBOXES = { python: new Sandbox("python"), javascript: new Sandbox("javascript") };

export async function fetchBot(
  api: ApiClient,
  { slug, variant }: EventSummary,
  player: string,
  signal?: AbortSignal,
): Promise<HandedIn> {
  const input = { params: { slug }, query: { player } };
  const [handIn] = (await api.call("GET /admin/events/{slug}/hand-ins", input)).handIns;
  if (!handIn) throw new Error(`${player} handed nothing in before the deadline`);
  const { start } = SANDBOXES[handIn.language];
  const fileName = fileNameOf(handIn);
  return {
    ...handIn,
    fileName,
    variant: rulesOf(variant),
    timeoutSeconds: CALL_SECONDS,
    start,
    signal,
  };
}

/** An exact score is the code's own, wherever it played. Other games are one entrant's. */
export function recordKey(
  { sha256, variant }: HandedIn,
  entry?: { slug: string; player: string },
): string {
  return [sha256, variant.name, entry?.slug, entry?.player].join();
}

/** Goes on from wherever the entry stands. With a `verdict`, the bot is not run, and loses. */
export async function playEntrant(stage: Stage, entry: Entry, verdict?: BotFault): Promise<void> {
  const { api, event, signal, onProgress } = stage;
  const { player } = entry;
  const bot = await fetchBot(api, event, player, signal);
  const { sha256 } = bot;
  const attempt: ExactAttempt = verdict
    ? { kind: "broken", fault: verdict, printed: "" }
    : await scoreExactly(bot, (games, total) => {
        onProgress(games.length / total);
        return breathe();
      });

  const key = recordKey(bot, { slug: event.slug, player });
  const played = [...((await keptRecord(key))?.games ?? [])];
  const running = new RunningBot(bot);
  const onGame = (game: FunctionGame): void => void played.push(game);
  const newCompetitor =
    attempt.kind === "exact"
      ? () => attempt.newCompetitor()
      : attempt.kind === "inexact"
        ? competitorsOf(running, onGame)
        : () => competitorAsking(async () => attempt);
  if (attempt.kind === "broken") {
    await keepRecord(key, { attempt, games: [] });
    stage.onCause(sha256, `It never ran: it ${describe(attempt.fault)}`);
  } else if (attempt.kind === "exact") {
    const scores = [{ player, sha256, score: attempt.tally.scoreSum / attempt.tally.games }];
    await api.call("POST /admin/events/{slug}/exact-scores", {
      params: { slug: event.slug },
      body: { scores },
    });
    await keepRecord(recordKey(bot), { attempt: { kind: "exact" }, games: attempt.games });
    noteLosses(stage, bot, attempt.games);
  }

  const host = stoppable(serverHost(api, { player, event: event.slug, sha256 }), signal);
  const size = attempt.kind === "inexact" ? FUNCTION_MATCH_GAMES : MAX_MATCH_GAMES;
  const live = [...entry.live];
  try {
    for (let { started } = entry; live.length > 0 || started < event.games; ) {
      const games = live.length > 0 ? 0 : Math.min(size, event.games - started);
      const id = live.pop() ?? (await host.start(games));
      started += games;
      await playMatch(host, await host.read(id), newCompetitor, () => undefined);
      if (attempt.kind !== "inexact") continue;
      await keepRecord(key, { attempt, games: played });
      noteLosses(stage, bot, played);
      onProgress(started / event.games);
    }
  } finally {
    running.close();
  }
}

function noteLosses({ onCause }: Stage, bot: HandedIn, games: readonly FunctionGame[]): void {
  const faults = games.flatMap(({ fault }) => fault ?? []);
  if (!faults[0]) return;
  const lost = `It lost ${withCommas(faults.length)} of ${plural(games.length, "game")}.`;
  onCause(bot.sha256, `${lost} In the first, it ${describe(faults[0])}`);
}

/** The student's report has the rest. */
function describe({ detail, line }: BotFault): string {
  return `${detail.slice(0, MOST_DETAIL)}${line ? `, at line ${line}` : ""}.`;
}

/** A bot with a known tree plays with no interpreter, so nothing else would stop it. */
function stoppable(host: MatchHost, signal: AbortSignal): MatchHost {
  return {
    ...host,
    async turn(...turn) {
      signal.throwIfAborted();
      return host.turn(...turn);
    },
  };
}
