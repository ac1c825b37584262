/** @jsxImportSource hono/jsx/dom */
import type { FC } from "hono/jsx";
import { closeForHandIns } from "../../../admin/terms.ts";
import { MAX_EVENT_GAMES } from "../../../game/rules/events.ts";
import { parseSlug } from "../../../game/rules/identifiers.ts";
import { isoTime } from "../../../game/rules/time.ts";
import { parseVariant, rulesOf, VARIANT_NAMES } from "../../../game/rules/variants.ts";
import { plural } from "../../../game/rules/words.ts";
import { describeSecret } from "../../parts/format.ts";
import { amendContest, botNames, createContest, HOUR_MS, serverTime } from "../contests.ts";
import { Action, Form, Input, localTime, Next, onTheClock, type Values } from "../parts.tsx";
import { type Contest, keep, state } from "../store.ts";
import { Entries } from "./entries.tsx";

const GAMES = 100;

export const ContestStep: FC = () => {
  if (state.contest) return <TheContest contest={state.contest} />;
  if (botNames().length > 0) return <NewContest />;
  return <Next step="class">First, the class</Next>;
};

const NewContest: FC = () => (
  <section>
    <h2>What do they play, and until when?</h2>
    <Form run={create}>
      <Rules chosen={usualVariant()} />
      <Input
        label="Deadline, in your time"
        name="deadline"
        type="datetime-local"
        initial={onTheClock(Date.now() + HOUR_MS)}
      />
      <details>
        <summary>More choices</summary>
        <label>
          How the bots play
          <select name="kind">
            <option value="hand-ins">Students hand them in, and this page plays them</option>
            <option value="own">Students run their own, from now until the deadline</option>
          </select>
        </label>
        <Input
          label="Games for each bot"
          name="games"
          type="number"
          min={1}
          max={MAX_EVENT_GAMES}
          initial={`${GAMES}`}
        />
        <Input label="The contest's public name" name="slug" initial={freeSlug()} />
      </details>
      <button type="submit" class="primary">
        Create the contest
      </button>
    </Form>
  </section>
);

const Rules: FC<{ chosen: string }> = ({ chosen }) => (
  <>
    <label>
      The secret
      <select name="variant">
        {[...new Set([chosen, ...VARIANT_NAMES, "5x8", "4x10-distinct"])].map((name) => (
          <option value={name}>
            {describeSecret(rulesOf(name))} ({name})
          </option>
        ))}
      </select>
    </label>
    <Input label="Or other rules, such as 4x8 or 5x6-distinct" name="spelled" required={false} />
  </>
);

const TheContest: FC<{ contest: Contest }> = ({ contest }) => {
  const { slug, variant, games, playsHandIns, opensAt, closesAt, status, progress } = contest.event;
  const deadline = playsHandIns ? opensAt : closesAt;
  const hasStarted = progress.some(({ started }) => started > 0);
  const change = (values: Values): Promise<void> => {
    const time = isoTime(Date.parse(values("deadline")));
    const times = playsHandIns
      ? { opensAt: time, closesAt: closeForHandIns(time) }
      : { closesAt: time };
    return amendContest(contest, {
      ...times,
      ...(!hasStarted && { variant: chosenVariant(values) }),
    });
  };
  return (
    <section>
      <h2>{playsHandIns ? "Who has handed in?" : "Who has played?"}</h2>
      <p>
        The secret is {describeSecret(rulesOf(variant))}. Each bot plays {plural(games, "game")}.
        The deadline {status === (playsHandIns ? "upcoming" : "open") ? "is" : "was"}{" "}
        <b>{localTime(deadline)}</b>.
      </p>
      {!(playsHandIns && hasStarted) && (
        <details key={`${slug} ${variant} ${deadline}`}>
          <summary>Change the deadline{hasStarted ? "" : " or the rules"}</summary>
          <Form run={change}>
            {!hasStarted && <Rules chosen={variant} />}
            <Input
              label="Deadline, in your time"
              name="deadline"
              type="datetime-local"
              initial={onTheClock(Date.parse(deadline))}
            />
            <button type="submit">Change</button>
          </Form>
        </details>
      )}
      <p class="buttons">
        {status === "closed" && (
          <Action run={() => keep({ slug: "" })}>Set up another contest</Action>
        )}
        <Next step="final">Next: the final</Next>
      </p>
      <Entries contest={contest} />
    </section>
  );
};

async function create(values: Values): Promise<void> {
  const [deadline, now] = [Date.parse(values("deadline")), await serverTime()];
  if (deadline < now) throw new Error("that deadline has passed; choose a later one");
  const terms =
    values("kind") === "own"
      ? { opensAt: isoTime(now), closesAt: isoTime(deadline) }
      : {
          opensAt: isoTime(deadline),
          closesAt: closeForHandIns(isoTime(deadline)),
          playsHandIns: true,
        };
  const slug = parseSlug(values("slug").replace(/\s+/g, "-"), "the contest's name");
  await createContest({
    ...terms,
    slug,
    variant: chosenVariant(values),
    games: Number(values("games")),
    entrants: botNames(),
  });
}

function chosenVariant(values: Values): string {
  return parseVariant(values("spelled") || values("variant"));
}

/** Six digits are the default for programs, and too many for a first bot in a browser. */
function usualVariant(): string {
  const set = state.settings?.defaultVariant;
  return set && set !== "digits" ? set : "classic";
}

function freeSlug(): string {
  let slug = "final";
  for (let copy = 2; state.events.some((event) => event.slug === slug); copy++)
    slug = `final-${copy}`;
  return slug;
}
