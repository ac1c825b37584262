import { drawSecret } from "../../game/rules/codes.ts";
import { type Feedback, feedbackFor } from "../../game/rules/feedback.ts";
import { seededRandom } from "../../game/rules/random.ts";
import type { Variant } from "../../game/rules/variants.ts";

/** A trial chooses its secret after the first guess, so that the first feedback is a good test. */
export type SecretChooser = (firstGuess: string) => string;

type Wish = (secret: string, first: Feedback, variant: Variant) => boolean;

const DRAWS = 3000;

const isEasy: Wish = (secret) => new Set(secret).size === secret.length && !secret.includes("0");
/** Such feedback is misread in any wrong order, or if a number is missed. */
const isTelling: Wish = (_, { right, wrong }) => right > 0 && wrong > 0 && right !== wrong;
const isLopsided: Wish = (_, { right, wrong }) => right !== wrong;
const isBlank: Wish = (_, { right, wrong }) => right + wrong === 0;
const hasRepeat: Wish = (secret) => new Set(secret).size < secret.length;
const hasBothEnds: Wish = (secret, _, { secretSymbols }) =>
  secret.includes(secretSymbols.charAt(0)) && secret.includes(secretSymbols.slice(-1));
const isOrdered: Wish = (secret) => secret === [...secret].sort().join("");

/** What each trial's secret should be like, the main wish first. */
const WISHES: readonly Wish[][] = [
  [isEasy, isLopsided, isTelling],
  [hasBothEnds, isLopsided],
  [isBlank],
  [hasRepeat, isLopsided, (secret) => !secret.includes("0")],
  [isEasy, isOrdered],
  [isEasy, isLopsided],
  [isEasy, isLopsided, (secret, { right, wrong }) => right + wrong === secret.length],
  [isEasy, isLopsided, (secret, { right }) => right >= secret.length / 2],
  [hasBothEnds],
  [isLopsided],
  [isLopsided],
  [],
];

/** Winning this many of the first trials shows that a program is understood. */
export const FIRST_TRIALS = 4;

export function trialSecrets(variant: Variant): SecretChooser[] {
  return WISHES.map((wishes, index) => (firstGuess) => {
    const random = seededRandom(`trial ${index}`);
    let best = { secret: "", merit: -1 };
    for (let draw = 0; draw < DRAWS && best.merit < 2 ** wishes.length - 1; draw++) {
      const secret = drawSecret(variant, random);
      const first = feedbackFor(variant, secret, firstGuess);
      const merit = wishes.reduce((sum, wish) => 2 * sum + Number(wish(secret, first, variant)), 0);
      if (secret !== firstGuess && merit > best.merit) best = { secret, merit };
    }
    return best.secret;
  });
}
