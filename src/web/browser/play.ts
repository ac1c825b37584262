// Brings the controls of /play to life.

import { describeFault, findFault } from "../../game/rules/codes.ts";
import { parseVariant, rulesOf } from "../../game/rules/variants.ts";
import { byId } from "./dom.ts";
import { Draft } from "./draft.tsx";
import { say, sentence, showFailure, showGame } from "./play-view.tsx";
import { PracticeGame } from "./practice-game.ts";
import { recall, remember } from "./storage.ts";

const variant = rulesOf(parseVariant(byId("play").dataset.variant ?? ""));
const controls = byId<HTMLFormElement>("controls");
const [name, key] = [byId<HTMLInputElement>("name"), byId<HTMLInputElement>("key")];
const draft = new Draft(variant);
let game = new PracticeGame(variant.name);
let isSending = false;

/** Sends whatever is waiting, in order, and stops at a failure until the player tries again. */
async function settle(): Promise<void> {
  showGame(game, variant);
  if (isSending) return;
  isSending = true;
  try {
    while (!game.isSettled) {
      await game.step({ player: name.value, key: key.value.trim() });
      showGame(game, variant);
    }
    const [unplayed] = game.unplayed.splice(0);
    if (unplayed && !draft.text) draft.set(unplayed);
    // Not on "New game", where a second Enter would wipe the result.
    if (controls.hidden) byId("status").focus();
    else if (game.moves.length > 0) controls.scrollIntoView({ block: "nearest" });
  } catch (error) {
    showFailure(error, game);
  } finally {
    isSending = false;
  }
}

controls.addEventListener("submit", (event) => {
  event.preventDefault();
  if (draft.text || game.isSettled) {
    const fault = findFault(variant, draft.text);
    if (fault) return say(sentence(describeFault(variant, fault)));
    game.waiting.push(draft.text);
    // At once, so that the next guess can be typed while this one is on its way.
    draft.set("");
  }
  void settle();
});

// A clicked button takes no focus, so Enter still submits instead of pressing it again.
for (const button of controls.querySelectorAll("button")) {
  button.addEventListener("mousedown", (event) => event.preventDefault());
}
byId("retry").addEventListener("click", settle);
byId("resign").addEventListener("click", () => {
  if (!confirm("Give up this game and see its secret?")) return;
  game.isResigning = true;
  void settle();
});
byId("again").addEventListener("click", () => {
  game.forget();
  game = new PracticeGame(variant.name);
  draft.set("");
  byId("again").blur();
  void settle();
});
name.addEventListener("change", () => remember("name", name.value));
for (const box of [name, key]) {
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || controls.hidden) return;
    event.preventDefault();
    draft.focus();
    void settle();
  });
}

document.addEventListener("keydown", (event) => {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (modified || controls.hidden || event.target instanceof HTMLInputElement) return;
  if (event.key === "Enter" && event.target === document.body) controls.requestSubmit();
  else if (/^\w$/.test(event.key) || event.key === "Backspace") draft.focus();
});

name.value = recall("name") || `Guest${Math.floor(Math.random() * 1e6)}`;
remember("name", name.value);
void settle();
