import { MOST_SAMPLED } from "../../game/analysis/sample.ts";
import { formatFeedback } from "../../game/rules/feedback.ts";
import { plural } from "../../game/rules/words.ts";
import { scoreExactly } from "../../referee/function/exact.ts";
import { explainFault } from "../../referee/function/faults.ts";
import type { FunctionBot } from "../../referee/function/function-bot.ts";
import {
  competitorsOf,
  FUNCTION_MATCH_GAMES,
  type FunctionGame,
  playSecrets,
} from "../../referee/function/games.ts";
import { RunningBot } from "../../referee/function/running-bot.ts";
import { addGames, NO_RESULTS, reportPlayed } from "../../referee/results.ts";
import { findRulesOfBot } from "../../runner/functions/identify.ts";
import { plainText } from "../../runner/programs/exchange.ts";
import { countGuesses } from "../../runner/programs/faults.ts";
import { describeOtherRules } from "../../runner/programs/other-rules.ts";
import { FIRST_TRIALS, trialSecrets } from "../../runner/programs/trial-secrets.ts";
import { FailureLog } from "../../runner/runs/failure-log.ts";
import { Failure } from "../../terminal/failure.ts";
import { clearProgress, note, showProgress } from "../../terminal/output.ts";
import type { Player } from "./player.ts";

const MOST_FAULTS_SHOWN = 3;
const MOST_SECRETS_SHOWN = 40;
/** Enough to tell what its lost games have in common, and no burden on a long run's memory. */
const MOST_KEPT_GAMES = 10_000;

export function functionPlayer(bot: FunctionBot, replay: (secret: string) => string): Player {
  const { variant } = bot;
  const failures = new FailureLog(replay, 0);
  const running = new RunningBot(bot);
  const games: FunctionGame[] = [];
  const onGame = (game: FunctionGame): void => {
    if (games.length < MOST_KEPT_GAMES) games.push(game);
    if (game.fault) failures.add(game.secret, explainFault(bot, game.fault), formatGame(game));
  };

  return {
    largestBatch: FUNCTION_MATCH_GAMES,
    play: (secrets) => playSecrets(bot, secrets, onGame),

    async show(secret) {
      const played = await playSecrets(bot, [secret]);
      const ending = ({ fault, moves }: FunctionGame): string =>
        fault ? explainFault(bot, fault) : `The bot won in ${countGuesses(moves.length)}.`;
      return played.map((game) => `${formatGame(game)}\n${ending(game)}`).join();
    },

    async enter(_host, _from, minMatch = 1) {
      await requireAWin(bot, onGame);
      const matchSize = Math.max(FUNCTION_MATCH_GAMES, minMatch);
      return { newCompetitor: competitorsOf(running, onGame), matchSize };
    },

    async scoreExactly() {
      let sample: readonly FunctionGame[] = [];
      const score = await scoreExactly(bot, (walked, total) => {
        if (sample.length < MOST_SAMPLED) sample = [...walked];
        showProgress(walked.length, total, "secrets");
      });
      clearProgress();
      if (score.kind === "broken") throw new Failure(explainFault(bot, score.fault));
      if (score.kind === "inexact") return void note(score.note);
      for (const game of score.games) onGame(game);
      return {
        ...addGames(NO_RESULTS, variant, reportPlayed(variant, sample)),
        tally: score.tally,
      };
    },

    async finish() {
      running.close();
      for (const text of describeLosses(bot, games, replay)) note(`\n${plainText(text)}`);
      const rules = await findRulesOfBot(bot, games);
      if (rules) note(`\n${describeOtherRules(rules)}.`);
      failures.close();
    },
  };
}

/** Each guess with its feedback, after whatever the bot printed as it chose. */
export function formatGame({ moves, printed }: FunctionGame): string {
  const turns = printed.flatMap((text, turn) => {
    const move = moves[turn];
    const lines = plainText(text)
      .split("\n")
      .filter(Boolean)
      .map((line) => `  | ${line}`);
    return move ? [...lines, `${turn + 1}. ${move.guess}  ${formatFeedback(move)}`] : lines;
  });
  return turns.join("\n");
}

/** A bot that cannot win must not spend an entry, or a place on the ladder, to find that out. */
async function requireAWin(bot: FunctionBot, onLoss: (game: FunctionGame) => void): Promise<void> {
  const lost: FunctionGame[] = [];
  for (const choose of trialSecrets(bot.variant).slice(0, FIRST_TRIALS)) {
    lost.push(...(await playSecrets(bot, [choose(bot.variant.example)])));
    if (!lost.at(-1)?.fault) return;
  }
  for (const game of lost) onLoss(game);
  throw new Failure(`nothing was played, because the bot won none of ${lost.length} trial games`);
}

/** One passage for each kind of fault, the commonest first. */
function describeLosses(
  bot: FunctionBot,
  games: readonly FunctionGame[],
  replay: (secret: string) => string,
): string[] {
  const kinds = new Map<string, { why: string; secrets: string[] }>();
  for (const { secret, fault } of games) {
    if (!fault) continue;
    const key = [fault.cause, fault.line, fault.advice].join();
    const kind = kinds.get(key) ?? { why: explainFault(bot, fault), secrets: [] };
    kinds.set(key, kind);
    kind.secrets.push(secret);
  }
  const commonest = [...kinds.values()].sort((a, b) => b.secrets.length - a.secrets.length);
  return commonest.slice(0, MOST_FAULTS_SHOWN).map(({ why, secrets }) => {
    const listed = secrets.slice(0, MOST_SECRETS_SHOWN).join(" ");
    const more = secrets.length > MOST_SECRETS_SHOWN ? " ..." : "";
    return `It lost on ${plural(secrets.length, "secret")}: ${listed}${more}\n${why}\nPlay the first again: ${replay(secrets[0] ?? "")}`;
  });
}
