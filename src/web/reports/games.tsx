// The parts of a report that show single games.
import type { FC } from "hono/jsx";
import { feedbackFor, formatFeedback } from "../../game/rules/feedback.ts";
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
  review,
}) => {
  const [first] = review.contradictions;
  const move = first?.game.moves[first.turn - 1];
  const earlier = first?.game.moves[first.earlier - 1];
  return (
    <>
      <h2>First contradicting guess</h2>
      {first && move && earlier ? (
        <p>
          With the secret <code>{first.game.secret}</code>, guess {first.turn} was{" "}
          <code>{move.guess}</code>, which was already ruled out. If it were the secret, guess{" "}
          {first.earlier} (<code>{earlier.guess}</code>) would have got{" "}
          <code>{formatFeedback(feedbackFor(variant, move.guess, earlier.guess))}</code>, but it got{" "}
          <code>{formatFeedback(earlier)}</code>. There was such a guess in{" "}
          {plural(review.contradictions.length, "game")}. That can be a fair way to gather
          information. If the program means to guess only codes that fit, check how it works out
          feedback{variant.repeats && `: a repeated ${variant.symbolNoun} is matched only once`}.
        </p>
      ) : (
        <p>None: every guess fitted all the feedback before it.</p>
      )}
    </>
  );
};

export const WorstGames: FC<{ variant: Variant; games: Review["worst"] }> = ({
  variant,
  games,
}) => (
  <>
    <h2>Worst games</h2>
    {games.map(({ secret, moves, fault, lesson }) => (
      <>
        <h3>
          Secret <code>{secret}</code>:{" "}
          {fault
            ? `the program ${fault.detail}`
            : `won in ${plural(moves.length, "guess", "guesses")}`}
        </h3>
        <Replay variant={variant} moves={moves} secret={secret} lesson={lesson} />
      </>
    ))}
    <ReplayLegend variant={variant} />
  </>
);
