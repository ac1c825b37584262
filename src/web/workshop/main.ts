// Brings /code to life.
import { LANGUAGES } from "../../game/rules/hand-ins.ts";
import { byId } from "../browser/dom.ts";
import { wakeAnalyst } from "../browser/explain.tsx";
import { explain, takeLink } from "./account.ts";
import { Bench } from "./bench.ts";
import { Desk } from "./desk.ts";
import { downloadBot, openFile, replaceWork } from "./files.tsx";
import { handIn } from "./hand-in.ts";
import type { HouseScore } from "./house/main.ts";
import { Ladder } from "./ladder.ts";
import { draw } from "./screen.tsx";
import { recallStudent } from "./shelf.ts";
import { summarize } from "./views/result.tsx";

const { usualGame = "", game, registration } = byId("workshop").dataset;
const asked = new URLSearchParams(location.search).get("language")?.trim().toLowerCase();
const language = LANGUAGES.find((name) => name === asked);
const desk = new Desk({ usualGame, game, language }, update);
const bench = new Bench(desk, update);
const ladder = new Ladder(desk, bench, registration === "open");
let house: readonly HouseScore[] = [];
let shown: Partial<Pick<Desk, "student" | "language">> & { game?: string } = {};

function update(): void {
  // Later, because the editor cannot be changed while it reports a change.
  queueMicrotask(() => {
    const now = { student: desk.student, language: desk.language, game: desk.variant.name };
    if (now.game !== shown.game || (shown.student && now.student?.key !== shown.student.key)) {
      bench.trial = ladder.placing = undefined;
      bench.status = "";
    }
    if (now.game !== shown.game) scoreHouse(now.game);
    if (now.language !== shown.language) void bench.warm();
    shown = now;
    draw({ desk, bench, ladder, house });
  });
}

function scoreHouse(name: string): void {
  house = [];
  const worker = new Worker("/js/house.js", { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<HouseScore>) => {
    if (name !== desk.variant.name) return worker.terminate();
    house = [...house, data];
    update();
  };
  worker.postMessage(name);
}

/** Does the work, and brings its outcome into view. */
async function perform(outcome: string, work: (signal: AbortSignal) => Promise<string>) {
  if (bench.isBusy) return;
  await bench.perform(work);
  requestAnimationFrame(() => byId(outcome).scrollIntoView({ block: "nearest" }));
}

function run(): Promise<void> {
  return perform("result", async (signal) => {
    ladder.placing = undefined;
    const trial = await bench.run(signal);
    return summarize(trial, bench.lastScore);
  });
}

async function arrive(): Promise<void> {
  try {
    await desk.seat(takeLink() ?? recallStudent());
  } catch (error) {
    // Whoever opened a broken link is not the student who sat here last.
    await desk.seat(undefined);
    desk.trouble = explain(error);
    update();
  }
}

await arrive();
byId("editor").append(desk.editor.element);
wakeAnalyst();

const file = byId<HTMLInputElement>("file");
const CLICKS = {
  run,
  stop: () => bench.stop(),
  "enter-ladder": () => perform("news", (signal) => ladder.enter(signal)),
  "hand-in": () => perform("news", (signal) => handIn(desk, bench, signal)),
  open: () => file.click(),
  download: () => downloadBot(desk),
  "start-over": () => replaceWork(desk, desk.language, desk.starter, "the starter"),
};
for (const [id, act] of Object.entries(CLICKS)) byId(id).addEventListener("click", act);
file.addEventListener("change", async () => {
  const [chosen] = file.files ?? [];
  if (chosen) await openFile(desk, chosen).catch((error: unknown) => bench.say(explain(error)));
  file.value = "";
});
for (const name of LANGUAGES) {
  document.querySelector(`[value=${name}]`)?.addEventListener("change", () => desk.switchTo(name));
}
document.addEventListener("click", (event) => {
  const line = (event.target as Element).closest<HTMLElement>("[data-line]")?.dataset.line;
  if (!line) return;
  event.preventDefault();
  desk.editor.goTo(Number(line));
});
document.addEventListener("keydown", (event) => {
  const isRun = event.key === "Enter" && (event.ctrlKey || event.metaKey);
  if (isRun && !document.querySelector("dialog")) void run();
});
addEventListener("hashchange", () => location.hash.includes("=") && arrive());
for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, () => desk.catchUp());
addEventListener("beforeunload", (event) => {
  if ((!desk.isSaved && desk.hasWork) || (bench.isBusy && ladder.unfinished))
    event.preventDefault();
});
