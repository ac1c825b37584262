// From the starter to a good bot, one idea at a time. test/web/workshop follows each of them.
import type { Child, FC } from "hono/jsx";
import type { Variant } from "../../../game/rules/variants.ts";
import type { Language } from "../../../referee/function/function-bot.ts";
import { firstGuess, listsEveryCode, SEARCHED_CODES } from "../starters.ts";

interface Hint {
  readonly title: string;
  readonly idea: Child;
  /** For a student who has the idea, and cannot put it into code. */
  readonly nudge: Child;
}

export const Hints: FC<{ variant: Variant; language: Language }> = ({ variant, language }) => (
  <section class="card hint-list" aria-labelledby="hints-title">
    <h2 id="hints-title">Make it better</h2>
    {hintsFor(variant, language).map(({ title, idea, nudge }, index) => (
      <details key={title} open={index === 0}>
        <summary>
          <span class="step">{index + 1}</span> {title}
        </summary>
        <p>{idea}</p>
        <details class="nudge">
          <summary>I'm stuck</summary>
          {nudge}
        </details>
      </details>
    ))}
  </section>
);

export function hintsFor(variant: Variant, language: Language): Hint[] {
  const isPython = language === "python";
  const opening: Hint = {
    title: "Open with a better guess",
    idea: (
      <>
        The starter always opens with <code>"{firstGuess(variant)}"</code>, which asks about only
        one digit. Change it, press Run, and see which opening tells you most.
      </>
    ),
    nudge: (
      <p>
        Find the first <code>return</code> in <code>choose</code>, and try{" "}
        <code>"{mixedOpening(variant)}"</code>. Is it better with a pair, two pairs, or none?
      </p>
    ),
  };
  const middle: Hint = {
    title: "Do not take the first code",
    idea: (
      <>
        <code>codes</code> holds codes that could still be the secret, in order. The first is
        usually full of low digits that you have asked about already. Try one from further along.
      </>
    ),
    nudge: (
      <p>
        <code>codes[0]</code> is the first. The one in the middle has the number{" "}
        <code>{isPython ? "len(codes) // 2" : "Math.floor(codes.length / 2)"}</code>.
      </p>
    ),
  };
  const lookAhead: Hint = {
    title: "Think one move ahead",
    idea: (
      <>
        A guess sorts the possible codes into groups, by the feedback that each would give. You are
        left with one group, so the more groups, the better. Count them for each code in{" "}
        <code>codes</code>, and guess the one that makes most.
        {!listsEveryCode(variant) &&
          ` The first ${SEARCHED_CODES} codes are too much alike for this, so raise that limit to 150.`}
      </>
    ),
    nudge: (
      <>
        <p>A set keeps one of each thing. Turn this plan into code:</p>
        <pre>
          {`for each guess in codes:
    start an empty set
    for each secret in codes:
        add ${isPython ? "feedback(guess, secret)" : "String(feedback(guess, secret))"}
    if this is the biggest set so far:
        remember the guess
return the guess that you remembered`}
        </pre>
      </>
    ),
  };
  const cannotWin: Hint = {
    title: "Guess a code that cannot win",
    idea: "Sometimes a code that is already ruled out makes more groups than any that is left. Let every code compete to be the guess. In a tie, prefer one that could win.",
    nudge: (
      <p>
        Every code is <code>{isPython ? "still_possible(())" : "stillPossible([])"}</code>. Try
        those after <code>codes</code>, so that they lose ties. It is slow, so stop looking as soon
        as a guess gives every code a group to itself.
      </p>
    ),
  };
  return [
    ...(variant.repeats ? [opening] : []),
    ...(variant.feedback === "counts" ? [middle] : []),
    lookAhead,
    ...(listsEveryCode(variant) ? [cannotWin] : []),
  ];
}

/** Such as 1123. */
function mixedOpening({ length, secretSymbols }: Variant): string {
  return secretSymbols.charAt(0) + "".padEnd(length - 1, secretSymbols);
}
