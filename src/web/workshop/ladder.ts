// Puts the bot on the ladder, by the same matches as any other bot's.
import type { ApiClient } from "../../api/client.ts";
import type { PublicStanding } from "../../api/leaderboard.ts";
import type { MatchReport } from "../../api/matches.ts";
import { PROVEN_GAMES } from "../../game/ranking/standings.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { plural } from "../../game/rules/words.ts";
import { competitorsOf, FUNCTION_MATCH_GAMES } from "../../referee/function/games.ts";
import { RunningBot } from "../../referee/function/running-bot.ts";
import { type MatchHost, serverHost } from "../../referee/host.ts";
import { playMatch } from "../../referee/play-match.ts";
import { clientFor } from "./account.ts";
import type { Bench } from "./bench.ts";
import type { Desk } from "./desk.ts";
import type { Shelf } from "./shelf.ts";
import { claimName, signInBySlip } from "./sign-in.tsx";
import { findWarning, heed, vet } from "./vet.tsx";

const NOT_PLAYED = "No game was played on the ladder.";
/** A match reaches the standings a moment after it ends. */
const LOOKS = 8;
const LOOK_GAP_MS = 500;

export interface Placing {
  readonly standing: PublicStanding;
  readonly bots: number;
}

export class Ladder {
  placing: Placing | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly bench: Bench,
    private readonly takesClaims: boolean,
  ) {}

  /** The ID of a match that a stop or a reload left in the middle, or "". */
  get unfinished(): string {
    return this.desk.shelf.get(`match.${this.desk.variant.name}`);
  }

  /** With `afresh`, the name's earlier games stop counting. */
  async enter(signal: AbortSignal, { afresh = false } = {}): Promise<string> {
    const { desk, bench } = this;
    const { source } = desk.editor;
    if (!desk.student) await (this.takesClaims ? claimName(desk) : signInBySlip(desk));
    const { student, variant, shelf } = desk;
    if (!student || desk.editor.source !== source) return NOT_PLAYED;
    const trial = await vet(bench, signal);
    if (trial.broken) return `${NOT_PLAYED} Mend the error first.`;
    if (!(await heed(findWarning(trial), "Play anyway"))) return NOT_PLAYED;

    const client = clientFor(student);
    if (afresh)
      await client.call("POST /players/{name}/restart", { params: { name: student.name } });
    const look = (): Promise<Placing | undefined> =>
      findPlacing(client, variant.name, student.name);
    const before = (await look())?.standing.games ?? 0;
    const { source: tried, language } = trial.bot;
    const host = serverHost(client, { player: student.name, variant: variant.name });
    const running = new RunningBot({ ...bench.bot(signal), source: tried, language });
    const played = await this.#play(host, shelf, running, trial.exact?.newCompetitor).finally(() =>
      running.close(),
    );

    for (let looks = 0; looks < LOOKS; looks++) {
      const placing = await look();
      signal.throwIfAborted();
      if (placing && placing.standing.games >= before + played) {
        if (desk.student === student) this.placing = placing;
        return `${student.name} is number ${placing.standing.rank} on the ladder.`;
      }
      await new Promise((resume) => setTimeout(resume, LOOK_GAP_MS));
    }
    return `${student.name} played ${plural(played, "game")}. The standings will show them soon.`;
  }

  /** An exact bot's answers are all known, so it plays one large match. Returns the games played. */
  async #play(
    host: MatchHost,
    shelf: Shelf,
    running: RunningBot,
    fromTree: ReturnType<typeof competitorsOf> | undefined,
  ): Promise<number> {
    const item = `match.${running.bot.variant.name}`;
    let played = 0;
    const play = async (
      match: MatchReport,
      newCompetitor = competitorsOf(running),
    ): Promise<void> => {
      await playMatch(host, match, newCompetitor, () => {
        running.bot.signal?.throwIfAborted();
        this.bench.report({ doing: "Playing on the ladder", done: played, total: PROVEN_GAMES });
      });
      shelf.put(item, "");
      if (match.status === "live") played += match.games;
    };

    // Another version of the bot may have begun it, so the tree may not hold its positions.
    const earlier = shelf.get(item) && (await host.read(shelf.get(item)).catch(passIfErased));
    if (earlier) await play(earlier);
    while (played < PROVEN_GAMES) {
      running.bot.signal?.throwIfAborted();
      const id = await host.start(fromTree ? PROVEN_GAMES - played : FUNCTION_MATCH_GAMES);
      shelf.put(item, id);
      await play(await host.read(id), fromTree && (() => fromTree()));
    }
    return played;
  }
}

async function findPlacing(
  client: ApiClient,
  variant: string,
  name: string,
): Promise<Placing | undefined> {
  const all: PublicStanding[] = [];
  for await (const { standings } of client.pages("GET /leaderboard", { query: { variant } })) {
    all.push(...standings);
  }
  const standing = all.find(({ player }) => player.toLowerCase() === name.toLowerCase());
  return standing && { standing, bots: all.length };
}

function passIfErased(error: unknown): undefined {
  if (error instanceof Refusal && error.code === "unknown_game") return undefined;
  throw error;
}
