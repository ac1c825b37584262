// Brings the controls of /play to life.

import type { MatchReport } from "../../contract/report.ts";
import { describeFault, findFault, normalizeCode } from "../../rules/codes.ts";
import { Refusal } from "../../rules/refusal.ts";
import { parseVariant, VARIANTS } from "../../rules/variants.ts";
import { capitalize, plural } from "../../rules/words.ts";
import { Code, describeFeedback, MoveRow, SecretRow } from "../parts/pegs.tsx";
import { byId } from "./dom.ts";
import { PracticeGame, recall, remember } from "./practice-game.ts";

const variant = VARIANTS[parseVariant(byId("play").dataset.variant ?? "")];
const game = new PracticeGame(variant.name);
const controls = byId<HTMLFormElement>("controls");
const input = byId<HTMLInputElement>("guess");
const name = byId<HTMLInputElement>("name");
let turnsPlayed = 0;
let busy = false;

function say(text: string): void {
  byId("status").textContent = text;
}

function setDraft(text: string): void {
  input.value = normalizeCode(text.replace(/\s/g, "")).slice(0, variant.length);
  byId("draft").innerHTML = String(<Code code={input.value} length={variant.length} />);
  remember(`draft.${variant.name}`, input.value);
}

function show(match: MatchReport | undefined): void {
  const { moves = [], secret = null, status = "live" } = match?.results[0] ?? {};
  turnsPlayed = moves.length;
  byId("moves").innerHTML = String(
    <>
      {moves.map((move, index) => (
        <MoveRow turn={index + 1} move={move} />
      ))}
      {secret && status !== "won" && <SecretRow secret={secret} />}
    </>,
  );
  controls.hidden = status !== "live";
  byId("ending").hidden = status === "live";
  byId<HTMLButtonElement>("resign").disabled = !match;
  byId<HTMLAnchorElement>("replay-link").href = `/games/${match?.id}`;

  const last = moves.at(-1);
  const hint = last ? ` Last: ${describeFeedback(last)}.` : "";
  say(
    {
      live: `Guess ${turnsPlayed + 1} of ${variant.guessCap}.${hint}`,
      won: `You win! It took ${plural(turnsPlayed, "guess", "guesses")}.`,
      lost: `You lose! The secret was ${secret}.`,
      resigned: `You gave up. The secret was ${secret}.`,
      expired: `Time ran out. The secret was ${secret}.`,
    }[status],
  );
}

/** Does one thing on the server, then shows the game as the server has it. */
async function act(action?: () => Promise<void>): Promise<void> {
  if (busy) return;
  busy = true;
  try {
    await action?.().catch((error: unknown) => {
      // The game moved on in another tab, or ran out of time: showing it says so best.
      const stale = error instanceof Refusal && ["wrong_turn", "game_over"].includes(error.code);
      if (!stale) throw error;
    });
    show(await game.read());
    if (!action) return;
    if (controls.hidden) byId("again").focus();
    else controls.scrollIntoView({ block: "nearest" });
  } catch (error) {
    say(
      error instanceof Refusal ? sentence(error.message) : "No answer from the server. Try again.",
    );
  } finally {
    busy = false;
  }
}

function sentence(text: string): string {
  return `${capitalize(text)}.`;
}

controls.addEventListener("submit", (event) => {
  event.preventDefault();
  const guess = input.value;
  const fault = findFault(variant, guess);
  if (fault) return say(sentence(describeFault(variant, fault)));
  void act(async () => {
    remember("name", name.value);
    await game.guess(
      turnsPlayed + 1,
      guess,
      name.value,
      byId<HTMLInputElement>("key").value.trim(),
    );
    setDraft("");
  });
});

for (const peg of controls.querySelectorAll<HTMLElement>("button.peg")) {
  peg.addEventListener("click", () => setDraft(input.value + peg.dataset.symbol));
}
// A clicked button takes no focus, so Enter still submits instead of pressing it again.
for (const button of controls.querySelectorAll("button")) {
  button.addEventListener("mousedown", (event) => event.preventDefault());
}
input.addEventListener("input", () => setDraft(input.value));
byId("undo").addEventListener("click", () => setDraft(input.value.slice(0, -1)));
byId("resign").addEventListener("click", () => act(() => game.resign()));
byId("again").addEventListener("click", () => {
  game.forget();
  setDraft("");
  show(undefined);
  byId("again").blur();
});

document.addEventListener("keydown", (event) => {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (modified || controls.hidden || event.target instanceof HTMLInputElement) return;
  if (event.key === "Enter" && event.target === document.body) controls.requestSubmit();
  else if (/^\w$/.test(event.key) || event.key === "Backspace") input.focus();
});

name.value = recall("name") || `Guest${Math.floor(Math.random() * 1e6)}`;
setDraft(recall(`draft.${variant.name}`) ?? "");
void act();
