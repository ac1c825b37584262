import type { Child } from "hono/jsx";
import { createRoot, type Root } from "hono/jsx/dom/client";
import { byId } from "../browser/dom.ts";
import { boardUrl } from "../parts/links.ts";
import type { Bench } from "./bench.ts";
import type { Desk } from "./desk.ts";
import type { HouseScore } from "./house/main.ts";
import type { Ladder } from "./ladder.ts";
import { faultOf, type Trial } from "./trial.ts";
import { showGames } from "./views/games.tsx";
import { Hints } from "./views/hints.tsx";
import { News, Who } from "./views/news.tsx";
import { ProgressLine } from "./views/progress.tsx";
import { Distribution, Result } from "./views/result.tsx";
import { Rules } from "./views/rules.tsx";

export interface Workshop {
  readonly desk: Desk;
  readonly bench: Bench;
  readonly ladder: Ladder;
  readonly house: readonly HouseScore[];
}

const regions = new Map<string, { root: Root; inputs: readonly unknown[] }>();
let shownTrial: Trial | undefined;

/** Makes the page show the workshop as it is now. */
export function draw(workshop: Workshop): void {
  const { desk, bench, house } = workshop;
  const { variant, language, homeGame } = desk;
  const { trial, lastScore, scores } = bench;
  drawControls(workshop);
  // The server's own ladder may be another game's, where this student's bot is not.
  const standings = document.querySelector("nav a[href='/'], nav a[href^='/?']");
  standings?.setAttribute("href", boardUrl({ variant: variant.name, event: null }));
  fill("progress", undefined, () => <ProgressLine bench={bench} desk={desk} />);
  fill("news", undefined, () => <News {...workshop} />);
  fill("student", undefined, () => <Who desk={desk} />);
  fill("rules", [variant, language, homeGame], () => (
    <Rules variant={variant} language={language} homeGame={homeGame} />
  ));
  fill("hints", [variant, language], () => <Hints variant={variant} language={language} />);
  fill("result", [trial, house], () =>
    trial ? <Result trial={trial} last={lastScore} scores={scores} house={house} /> : null,
  );
  fill("distribution", [trial, house], () =>
    trial?.tally.wins ? <Distribution trial={trial} house={house} /> : null,
  );
  if (trial === shownTrial) return;
  if (!trial || !shownTrial) byId("rules").toggleAttribute("open", !trial);
  shownTrial = trial;
  showGames(byId("games"), trial);
  const fault = trial && bench.isCurrent(trial) ? faultOf(trial) : undefined;
  desk.editor.markFault(fault?.line, `It ${fault?.detail}.`);
}

function drawControls({ desk, bench }: Workshop): void {
  // Not `disabled`, which would take the keyboard's focus away.
  for (const id of ["run", "enter-ladder", "hand-in"]) byId(id).ariaDisabled = String(bench.isBusy);
  byId("stop").ariaDisabled = String(!bench.isBusy);
  byId("result").ariaBusy = String(bench.progress?.games !== undefined);
  for (const radio of byId("languages").querySelectorAll("input")) {
    radio.checked = radio.value === desk.language;
  }
  byId("saved").className = desk.isSaved ? "" : "late";
  byId("saved").textContent = desk.isSaved ? "Saved" : "This browser cannot save: download it";
  if (byId("status").textContent !== bench.status) byId("status").textContent = bench.status;
}

/** Draws a region again, unless it has `inputs` and they are as they were. */
function fill(id: string, inputs: readonly unknown[] | undefined, content: () => Child): void {
  const region = regions.get(id);
  if (region && inputs?.every((input, index) => input === region.inputs[index])) return;
  const root = region?.root ?? createRoot(byId(id));
  regions.set(id, { root, inputs: inputs ?? [] });
  root.render(content());
}
