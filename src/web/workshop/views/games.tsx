// A trial's games, one at a time and a call at a time: each one that failed, or else the worst.
import { plural } from "../../../game/rules/words.ts";
import { formatCall } from "../../../referee/function/faults.ts";
import type { FunctionGame } from "../../../referee/function/games.ts";
import { byId } from "../../browser/dom.ts";
import { explainReplay } from "../../browser/explain.tsx";
import { Replay, ReplayLegend } from "../../parts/replay.tsx";
import { faultOf, type Trial } from "../trial.ts";
import { Fault } from "./fault.tsx";

const WORST_GAMES = 20;

export function showGames(holder: HTMLElement, trial: Trial | undefined): void {
  holder.replaceChildren();
  if (!trial?.games.length) return;
  const failed = trial.games.filter(({ fault }) => fault);
  const longest = trial.games.toSorted((a, b) => b.moves.length - a.moves.length);
  const games = failed.length > 0 ? failed : longest.slice(0, WORST_GAMES);
  holder.innerHTML = String(
    <section class="card" aria-labelledby="games-title">
      <h2 id="games-title">{failed.length > 0 ? "Where it fails" : "Its worst game"}</h2>
      <div class="actions">
        <select id="secret" aria-label="Secret">
          {games.map(({ secret, moves, fault }) => (
            <option selected={fault !== undefined && fault === faultOf(trial)}>
              {secret}: {fault ? "failed after " : ""}
              {plural(moves.length, "guess", "guesses")}
            </option>
          ))}
        </select>
        <button type="button" id="step-back">
          Step back
        </button>
        <button type="button" id="step-on">
          Step on
        </button>
      </div>
      <div id="call" role="status" />
      <div id="game" />
      <details>
        <summary>How to read this</summary>
        <ReplayLegend variant={trial.bot.variant} />
      </details>
    </section>,
  );
  const choice = byId<HTMLSelectElement>("secret");
  choice.onchange = () => {
    const game = games[choice.selectedIndex];
    if (game) showGame(trial, game);
  };
  choice.dispatchEvent(new Event("change"));
}

function showGame({ bot }: Trial, { secret, moves, printed, fault }: FunctionGame): void {
  const board = byId("game");
  board.innerHTML = String(
    <Replay
      variant={bot.variant}
      moves={moves}
      secret={secret}
      beside={(turn) => printed[turn - 1] && <pre class="printed">{printed[turn - 1]}</pre>}
    />,
  );
  void explainReplay(board.firstElementChild as HTMLElement);

  /** From 0. One past the last call stands for the whole game. */
  const whole = printed.length;
  let shown = whole;
  const step = (call: number): void => {
    shown = (call + whole + 1) % (whole + 1);
    for (const [row, item] of board.querySelectorAll(".board > li:not(.secret)").entries()) {
      item.toggleAttribute("hidden", row > shown);
    }
    const guess = moves[shown]?.guess;
    const hasEnded = guess === undefined;
    const lastWords = hasEnded && printed[moves.length];
    byId("call").innerHTML = String(
      <>
        {shown < whole && (
          <p class="note">
            Call {shown + 1} of {whole}:{" "}
            <code>{formatCall(bot.language, moves.slice(0, shown))}</code>
            {guess && ` returned "${guess}"`}
          </p>
        )}
        {hasEnded && fault && <Fault bot={bot} fault={fault} />}
        {lastWords && <pre class="printed">{lastWords}</pre>}
      </>,
    );
  };
  byId("step-back").onclick = () => step(shown - 1);
  byId("step-on").onclick = () => step(shown + 1);
  step(whole);
}
