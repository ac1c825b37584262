// Brings the controls of /play to life.

import { describeFault, findFault } from "../../game/rules/codes.ts";
import { GUEST } from "../../game/rules/identifiers.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { byId } from "./dom.ts";
import { Draft } from "./draft.tsx";
import { describeNameChange, say, sentence, showFailure, showGame } from "./play-view.tsx";
import { PracticeGame } from "./practice-game.ts";
import { recall, remember } from "./storage.ts";

const variant = rulesOf(byId("play").dataset.variant ?? "");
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
      await game.step({ player: name.value.trim() || guestName(), key: key.value.trim() });
      showGame(game, variant);
    }
    const [unplayed] = game.unplayed.splice(0);
    if (unplayed && !draft.text) draft.set(unplayed);
    // Not on "New game", where a second Enter would wipe the result.
    if (controls.hidden) byId("status").focus({ preventScroll: true });
  } catch (error) {
    showFailure(error, game);
  } finally {
    isSending = false;
  }
}

controls.addEventListener("submit", (event) => {
  event.preventDefault();
  // With no draft it is a second tap, or a wish to try again.
  if (draft.text || (game.isSettled && game.moves.length === 0)) {
    const fault = findFault(variant, draft.text);
    if (fault) return say(sentence(describeFault(variant, fault)));
    game.queue(draft.text);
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
  byId("name-note").textContent = "";
  byId("again").blur();
  void settle();
});
for (const box of [name, key]) {
  box.addEventListener("input", () => {
    remember("name", name.value);
    // A key must not stay behind on a shared computer.
    remember("key", key.value, "tab");
    byId("name-note").textContent = describeNameChange(game);
  });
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

/** Each browser has a name of its own, and so a share of the budget, unless strangers have only one. */
function guestName(): string {
  if (byId("play").dataset.registration === "closed") return GUEST;
  if (!recall("guest")) remember("guest", GUEST + Math.floor(Math.random() * 1e6));
  return recall("guest") || GUEST;
}

name.value = recall("name").replace(/^Guest\d*$/, "");
key.value = recall("key", "tab");
void settle();
