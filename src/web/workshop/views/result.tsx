// The score, what it is worth, and what went wrong.
import type { FC } from "hono/jsx";
import type { Estimate } from "../../../game/ranking/figures.ts";
import { bestPossible } from "../../../game/rules/best-possible.ts";
import { formatScore, plural, withCommas } from "../../../game/rules/words.ts";
import { type ChartRow, ChartTable } from "../../parts/chart.tsx";
import { HistogramTable } from "../../parts/histogram.tsx";
import type { HouseScore } from "../house/main.ts";
import { faultOf, scoreOf, type Trial } from "../trial.ts";
import { Fault } from "./fault.tsx";

interface Props {
  readonly trial: Trial;
  readonly last: Estimate | undefined;
  readonly scores: readonly Estimate[];
  readonly house: readonly HouseScore[];
}

export const Result: FC<Props> = ({ trial, last, scores, house }) => {
  const { bot, tally, exact, broken } = trial;
  const fault = faultOf(trial);
  const score = scoreOf(tally, exact !== undefined);
  const change = last && compare(score, last);
  return (
    <>
      {fault && (
        <section class="card failed" aria-labelledby="fault-title">
          <h2 id="fault-title">{describeFailures(trial)}</h2>
          <Fault bot={bot} fault={fault} />
          {broken?.printed && <pre class="printed">{broken.printed}</pre>}
          {!broken && <a href="#games">Step through a game that fails</a>}
        </section>
      )}
      {tally.wins > 0 && (
        <section class="card" aria-label="Score">
          <div class="score">
            <strong>{formatScore(score.value)}</strong>
            <span>
              {score.high !== null && `± ${formatScore(score.high - score.value)} `}guesses a game
              <small>{describeBasis(trial)}</small>
            </span>
            {change && <span class={`change ${change.kind}`}>{change.text}</span>}
          </div>
          <ChartTable headings={["Bot", "Score"]} rows={rivalsOf(trial, score, house)} />
          <p class="goal">
            {fault
              ? `A game that is not won counts as ${bot.variant.worstScore}, so mend those first.`
              : describeGoal(score, house)}
          </p>
          {scores.length > 1 && (
            <p class="note">
              Your runs: {scores.map(({ value }) => formatScore(value)).join(" → ")}
            </p>
          )}
          {trial.note && <p class="note">{trial.note}</p>}
        </section>
      )}
    </>
  );
};

export const Distribution: FC<Pick<Props, "trial" | "house">> = ({ trial, house }) => {
  const rival = house.filter(({ strategy }) => strategy === "entropy");
  const series = [
    { ...trial.tally, label: "Your bot" },
    ...rival.map(({ tally, strategy }) => ({ ...tally, label: `House bot ${strategy}` })),
  ];
  return (
    <section class="card" aria-labelledby="distribution-title">
      <h2 id="distribution-title">How many guesses it needs</h2>
      <HistogramTable series={series} worstScore={trial.bot.variant.worstScore} />
    </section>
  );
};

/** The result in a sentence or two, for the status line. */
export function summarize(trial: Trial, last: Estimate | undefined): string {
  if (faultOf(trial)) return `${describeFailures(trial)}.`;
  if (trial.games.length === 0) return "Stopped.";
  const score = scoreOf(trial.tally, trial.exact !== undefined);
  const start = trial.isCutShort ? "Stopped. So far, about " : trial.exact ? "" : "About ";
  const change = last ? ` ${compare(score, last).text}.` : "";
  return `${start}${formatScore(score.value)} guesses a game.${change}`;
}

function describeFailures({ broken, games, exact }: Trial): string {
  if (broken) return "Your code does not run";
  const failed = withCommas(games.filter(({ fault }) => fault).length);
  return `Your bot fails on ${failed} of ${exact ? "the " : ""}${plural(games.length, "secret")}${exact ? "" : " tried"}`;
}

function describeBasis({ exact, tally, isCutShort }: Trial): string {
  return exact
    ? `Exact: all ${plural(tally.games, "secret")}, ${withCommas(tally.scoreSum)} in total`
    : `From ${isCutShort ? "only its first " : ""}${plural(tally.games, "game")}`;
}

function describeGoal({ value, high }: Estimate, house: readonly HouseScore[]): string {
  const [next] = house
    .filter(({ score }) => (score.low ?? score.value) <= (high ?? value))
    .sort((a, b) => b.score.value - a.score.value);
  if (next) return `Next to beat: the house bot ${next.strategy}.`;
  return house.some(({ strategy }) => strategy === "entropy") ? "You beat the house!" : "";
}

function compare(now: Estimate, last: Estimate): { kind: string; text: string } {
  const gain = last.value - now.value;
  const doubt = Math.hypot(...[now, last].map(({ value, high }) => (high ?? value) - value));
  if (gain === 0) return { kind: "same", text: "The same as last time" };
  if (Math.abs(gain) <= doubt) return { kind: "same", text: "Too close to last time to tell" };
  // The difference of the figures as they are shown, unless they look the same.
  const shown = Math.abs(Number(formatScore(last.value)) - Number(formatScore(now.value)));
  const size = shown > 0 ? formatScore(shown) : Math.abs(gain).toFixed(4);
  const kind = gain > 0 ? "better" : "worse";
  return { kind, text: `${size} ${kind} than last time` };
}

function rivalsOf({ bot }: Trial, score: Estimate, house: readonly HouseScore[]): ChartRow[] {
  const best = bestPossible(bot.variant);
  const rows = [
    ...(best
      ? [{ label: "Best possible", figure: { value: best.mean, low: null, high: null } }]
      : []),
    { label: "Your bot", figure: score, isFeatured: true },
    ...house.map(({ strategy, score }) => ({ label: `House bot ${strategy}`, figure: score })),
  ];
  return rows
    .map((row) => ({ ...row, figure: { ...row.figure, exact: row.figure.high === null } }))
    .sort((a, b) => a.figure.value - b.figure.value);
}
