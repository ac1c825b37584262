// A web worker that scores the house bots, for the student to measure up against.
import { createBot, type Strategy } from "../../../game/bots/strategies.ts";
import type { Estimate } from "../../../game/ranking/figures.ts";
import type { Tally } from "../../../game/ranking/tally.ts";
import { allCodes } from "../../../game/rules/codes.ts";
import { feedbackFor, type Move } from "../../../game/rules/feedback.ts";
import { countSecrets, rulesOf, type Variant } from "../../../game/rules/variants.ts";
import { MOST_EXACT_SECRETS } from "../../../referee/function/inexact.ts";
import { tallyWithoutLuck } from "../../../referee/results.ts";
import { sampleSecrets, scoreOf, tallyOf } from "../trial.ts";

export interface HouseScore {
  readonly strategy: Strategy;
  readonly score: Estimate;
  readonly tally: Tally;
}

addEventListener("message", ({ data: name }: MessageEvent<string>) => {
  const variant = rulesOf(name);
  if (countSecrets(variant) <= MOST_EXACT_SECRETS) {
    postMessage(play(variant, "entropy", allCodes(variant), true));
    postMessage(play(variant, "random", sampleSecrets(variant, 1000), false));
    postMessage(play(variant, "knuth", allCodes(variant), true));
  } else {
    postMessage(play(variant, "random", sampleSecrets(variant, 100), false));
    postMessage(play(variant, "entropy", sampleSecrets(variant, 100), false));
  }
  close();
});

function play(variant: Variant, strategy: Strategy, secrets: string[], all: boolean): HouseScore {
  const bot = createBot(strategy, variant, "1");
  const games = secrets.map((secret) => {
    const solve = bot();
    const moves: Move[] = [];
    while (moves.at(-1)?.guess !== secret && moves.length < variant.guessCap) {
      const guess = solve(moves);
      moves.push({ guess, ...feedbackFor(variant, secret, guess) });
    }
    return { secret, moves };
  });
  const tally = all ? tallyWithoutLuck(variant, games) : tallyOf(variant, games);
  return { strategy, tally, score: scoreOf(tally, all) };
}
