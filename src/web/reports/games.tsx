// The parts of a report that show single games.
import type { FC } from "hono/jsx";
import type { Variant } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import type { Entry, JudgedGame } from "../../grading/entry.ts";
import type { Review } from "../../grading/review.ts";
import { Replay, ReplayLegend } from "../parts/replay.tsx";

/** So many are open, and print. The rest open with a click. */
const OPEN_FAILURES = 2;
const LISTED_FAILURES = 10;
const MOST_EXACT_FAILURES = 100;

export const Failures: FC<{ review: Review; replay: Entry["replay"] }> = ({ review, replay }) => {
  // Secrets that give the same feedback lead an exact bot into the same failure.
  const failures = review.exact
    ? [...new Map(review.failures.map((game) => [game.evidence, game])).values()].slice(
        0,
        MOST_EXACT_FAILURES,
      )
    : review.failures;
  const listed = failures.map((game, index) => (
    <Failure game={game} replay={replay} isOpen={index < OPEN_FAILURES} />
  ));
  const more = listed.splice(LISTED_FAILURES);
  return (
    <>
      <h2>Failures</h2>
      {failures.length === 0 && <p>None: it won every game.</p>}
      {review.exact && failures.length > 0 && (
        <p>
          It fails on {plural(review.failures.length, "secret")}:{" "}
          <code>{review.failures.map(({ secret }) => secret).join(" ")}</code>
        </p>
      )}
      {listed}
      {more.length > 0 && (
        <details>
          <summary>{plural(more.length, "more failure")}</summary>
          {more}
        </details>
      )}
    </>
  );
};

const Failure: FC<{ game: JudgedGame; replay: Entry["replay"]; isOpen: boolean }> = ({
  game: { secret, fault, evidence },
  replay,
  isOpen,
}) => (
  <details open={isOpen}>
    <summary>
      Secret <code>{secret}</code>: the program {fault?.detail}
    </summary>
    {evidence && <pre>{evidence}</pre>}
    {replay && (
      <>
        <p class="note">
          To play this game again, put the organizer's <code>mastermind.mjs</code> in the program's
          folder, and run:
        </p>
        <pre>{replay(secret)}</pre>
      </>
    )}
  </details>
);

export const FirstContradiction: FC<{ variant: Variant; review: Review }> = ({
  variant,
  review: { contradicting, contradictions },
}) => (
  <>
    <h2>First contradicting guess</h2>
    <p>
      {contradicting
        ? `With the secret ${contradicting.secret}: ${contradicting.lesson.points[0]} There was such a guess in ${plural(contradictions, "game")}. If the program means to guess only codes that fit, check how it works out feedback${variant.repeats ? `: a repeated ${variant.symbolNoun} is matched only once` : ""}.`
        : "None: every guess fitted all the feedback before it."}
    </p>
  </>
);

export const WorstGames: FC<{ variant: Variant; games: Review["worst"] }> = ({
  variant,
  games,
}) => (
  <>
    <h2>Worst games</h2>
    {games.map((game) => (
      <Replay variant={variant} {...game} />
    ))}
    <ReplayLegend variant={variant} />
  </>
);
