// Draws the game on /play, and says what is going on.

import { type ErrorCode, Refusal } from "../../game/rules/refusal.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { capitalize, plural } from "../../game/rules/words.ts";
import { describeFeedback, MoveRow, SecretRow, WaitingRow } from "../parts/pegs.tsx";
import { byId } from "./dom.ts";
import type { PracticeGame } from "./practice-game.ts";

/** The box that mends each refusal. The server's words about keys speak of a header, so not those. */
const BOXES: Partial<Record<ErrorCode, { id: string; advice?: string }>> = {
  invalid_name: { id: "name" },
  forbidden: { id: "name" },
  key_required: {
    id: "key",
    advice: "this name is claimed: put its key in the Key box, or choose another name",
  },
  wrong_key: {
    id: "key",
    advice: "this is not the name's key: correct the Key box, or empty it if the name has none",
  },
};

export function say(text: string): void {
  byId("status").textContent = text;
}

export function sentence(text: string): string {
  return `${capitalize(text)}.`;
}

export function showGame(game: PracticeGame, variant: Variant): void {
  const { id, moves, waiting, secret, status } = game;
  byId("moves").innerHTML = String(
    <>
      {moves.map((move, index) => (
        <MoveRow turn={index + 1} move={move} />
      ))}
      {waiting.map((guess, index) => (
        <WaitingRow turn={moves.length + index + 1} guess={guess} />
      ))}
      {secret && status !== "won" && <SecretRow secret={secret} />}
    </>,
  );
  byId("controls").hidden = status !== "live";
  byId("ending").hidden = status === "live";
  byId("failure").hidden = true;
  byId<HTMLButtonElement>("resign").disabled = !id;
  byId<HTMLAnchorElement>("replay-link").href = `/games/${id}`;
  for (const box of ["name", "key"]) byId(box).removeAttribute("aria-invalid");
  say(
    game.isSettled
      ? describeUnplayed(game) + describeState(game, variant)
      : "Waiting for the server…",
  );
}

export function showFailure(error: unknown, game: PracticeGame): void {
  byId("failure").hidden = false;
  if (!(error instanceof Refusal)) {
    const safe = game.waiting.length > 0 ? "No guess can count twice" : "Your guesses are kept";
    say(`No answer from the server. ${safe}, so try again.`);
    return;
  }
  const box = BOXES[error.code];
  say(sentence(box?.advice ?? error.message));
  if (!box) return;
  byId<HTMLDetailsElement>("identity").open = true;
  byId(box.id).setAttribute("aria-invalid", "true");
  byId(box.id).focus();
}

/** A game keeps the name that it began under. */
export function describeNameChange({ id, status }: PracticeGame): string {
  return id && status === "live"
    ? "This game has begun, so it keeps its name. Your next game will use what you entered."
    : "";
}

function describeUnplayed({ unplayed, status }: PracticeGame): string {
  if (unplayed.length === 0) return "";
  const reason = status === "live" ? "the game had moved on elsewhere" : "the game was over";
  return `Not played, because ${reason}: ${unplayed.join(", ")}. `;
}

function describeState({ moves, status, secret }: PracticeGame, { guessCap }: Variant): string {
  const last = moves.at(-1);
  const hint = last ? ` Last: ${describeFeedback(last)}.` : "";
  return {
    live: `Guess ${moves.length + 1} of ${guessCap}.${hint}`,
    won: `You win! It took ${plural(moves.length, "guess", "guesses")}.`,
    lost: `You lose! The secret was ${secret}.`,
    resigned: `You gave up. The secret was ${secret}.`,
    expired: `Time ran out. The secret was ${secret}.`,
  }[status];
}
