// A bot that always answers one history alike has one decision tree, and so one true score.
import type { Tally } from "../../game/ranking/tally.ts";
import { allCodes } from "../../game/rules/codes.ts";
import type { Move } from "../../game/rules/feedback.ts";
import { seededRandom } from "../../game/rules/random.ts";
import { countSecrets } from "../../game/rules/variants.ts";
import type { Competitor } from "../competitor.ts";
import { tallyWithoutLuck } from "../results.ts";
import type { BotFault } from "./faults.ts";
import type { FunctionBot } from "./function-bot.ts";
import { competitorAsking, type FunctionGame, playGame } from "./games.ts";
import { Inexact, type InexactCause, MOST_EXACT_SECRETS } from "./inexact.ts";
import { type Answer, PATIENT_STOPS, RunningBot } from "./running-bot.ts";
import { type Decision, DecisionTree, decide } from "./tree.ts";
import { confirmGame, confirmTree, requireSteady } from "./verify.ts";

const WALK_SECONDS = 300;
/** Early calls are the dearest, so the rest of a walk is not forecast before this. */
const FORECAST_AFTER_SECONDS = 20;
const FORECAST_CALLS = 40;
/** By this game the walk has jumped between branches, which upsets a bot that keeps state. */
const EARLY_CHECK_GAME = 3;
const WALKING_COPY = 0;

export interface ExactScore {
  readonly kind: "exact";
  /** One for each secret, in the order of the secrets. */
  readonly games: readonly FunctionGame[];
  /** It has no luck, so its mean is the bot's skill too. */
  readonly tally: Tally;
  readonly calls: number;
  /** Plays a host's games as the bot would, in matches of any size, with no interpreter. */
  newCompetitor(onGame?: (game: FunctionGame) => void): Competitor;
}

export type ExactAttempt =
  | ExactScore
  /** The bot needs ordinary games, and `note` says why. */
  | { readonly kind: "inexact"; readonly why: InexactCause; readonly note: string }
  /** Its file does not run, or defines no `choose`, so it can play no game at all. */
  | { readonly kind: "broken"; readonly fault: BotFault; readonly printed: string };

/**
 * The games so far are a fair sample of the `total`. After the last, the checks take a moment. The
 * walk awaits this, so that a page can draw itself while games are answered from the tree.
 */
export type OnWalk = (games: readonly FunctionGame[], total: number) => unknown;

export async function scoreExactly(bot: FunctionBot, onWalk?: OnWalk): Promise<ExactAttempt> {
  const running = new RunningBot(bot);
  try {
    const { fault, printed } = await running.load(WALKING_COPY);
    if (fault) return { kind: "broken", fault, printed };
    if (countSecrets(bot.variant) > MOST_EXACT_SECRETS) throw new Inexact("size");
    return await walk(running, onWalk);
  } catch (error) {
    if (!(error instanceof Inexact)) throw error;
    return { kind: "inexact", why: error.why, note: error.explain(bot) };
  } finally {
    running.close();
  }
}

async function walk(running: RunningBot, onWalk?: OnWalk): Promise<ExactScore> {
  const { variant } = running.bot;
  const secrets = shuffled(allCodes(variant));
  const tree = new DecisionTree();
  const decisions: Decision[] = [];
  let branch = tree;
  const ask = async (moves: readonly Move[]): Promise<Answer> => {
    const last = moves.at(-1);
    branch = last ? branch.after(last) : tree;
    if (branch.decision) return branch.decision.answer;
    // From here on it would not get its full time, so no failure would be certain.
    if (running.stops === PATIENT_STOPS) throw new Inexact("slow");
    if (isTooSlow(running.seconds, decisions, secrets.length)) throw new Inexact("slow");
    branch.decision = await decide(running, WALKING_COPY, moves);
    decisions.push(branch.decision);
    requireSteady(running);
    return branch.decision.answer;
  };

  const before = await running.snapshot(WALKING_COPY);
  const games: FunctionGame[] = [];
  for (const secret of secrets) {
    games.push(await playGame(variant, secret, ask));
    if (games.length === EARLY_CHECK_GAME && running.stops === 0) {
      await confirmGame(running, tree, secret, "state");
    }
    await onWalk?.(games, secrets.length);
    running.bot.signal?.throwIfAborted();
  }
  const isStateless = before !== undefined && before === (await running.snapshot(WALKING_COPY));
  running.close();
  await confirmTree(running, tree, decisions, secrets.slice(EARLY_CHECK_GAME - 1), isStateless);

  return {
    kind: "exact",
    games: games.sort((a, b) => (a.secret < b.secret ? -1 : 1)),
    tally: tallyWithoutLuck(variant, games),
    calls: decisions.length,
    newCompetitor: (onGame) => competitorAsking(async (moves) => answerIn(tree, moves), onGame),
  };
}

/** A tree has about a call for each secret. The forecast is hopeful, as later calls are quicker. */
function isTooSlow(seconds: number, decisions: readonly Decision[], secrets: number): boolean {
  if (seconds < FORECAST_AFTER_SECONDS || decisions.length < FORECAST_CALLS)
    return seconds > WALK_SECONDS;
  const recent = decisions.slice(-FORECAST_CALLS).map((decision) => decision.seconds);
  const quick = recent.sort((a, b) => a - b)[FORECAST_CALLS / 4] ?? 0;
  return seconds + quick * Math.max(0, secrets - decisions.length) > WALK_SECONDS;
}

function answerIn(tree: DecisionTree, moves: readonly Move[]): Answer {
  const decision = tree.find(moves);
  if (decision) return decision.answer;
  throw new Error("this game holds a guess that the bot would not have made");
}

function shuffled(secrets: readonly string[]): string[] {
  const random = seededRandom("walk");
  const drawn = secrets.map((secret) => ({ secret, place: random() }));
  return drawn.sort((a, b) => a.place - b.place).map(({ secret }) => secret);
}
