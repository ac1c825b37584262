// Keeps an open page the same as a fresh one.
import { createRoot } from "hono/jsx/dom/client";
import { isBoardTopic, isPageTopic, type Message, TOPICS } from "../../api/watch/messages.ts";
import { applyChange, type BoardView } from "../../api/watch/view.ts";
import type { EventTerms } from "../../game/rules/events.ts";
import { formatAge } from "../parts/format.ts";
import { LivePart, type Showing } from "../parts/live/live-part.tsx";
import { needsNewView, sceneOf } from "../parts/live/scene.ts";
import { Connection } from "./connection.ts";
import { explainReplay, explainSample } from "./explain.tsx";
import { refetch } from "./refetch.ts";

const REFETCH_GAP_MS = 3000;

const topics = document.body.dataset.topics?.split("&") ?? [];
const status = document.getElementById("connection");
const regions = Array.from(document.querySelectorAll<HTMLElement>("[data-showing]"), (element) => ({
  root: createRoot(element),
  showing: JSON.parse(element.dataset.showing ?? "") as Showing,
}));

let view: BoardView | undefined;
let events: readonly EventTerms[] | undefined;
/** What the page cannot draw without. Until then, what the server rendered stays. */
const awaited = { board: topics.some(isBoardTopic), events: topics.includes(TOPICS.events) };
const outdated = { board: false, page: false };
/** A change means nothing until the socket has brought the board that it changes. */
let isCatchingUp = false;
let [updatedAt, fetchedAt] = [0, performance.now()];
/** Added to the page's own stopwatch, it gives the server's time. The browser's date may be wrong. */
let serverOffset = 0;

const connection = new Connection(`${location.origin}/watch?${topics.join("&")}`, receive, () => {
  outdated.page = topics.some(isPageTopic);
  isCatchingUp = topics.some(isBoardTopic);
});

function receive(message: Message): void {
  updatedAt = performance.now();
  if (message.kind === "outdated") {
    outdated[message.part] = true;
  } else if (message.kind === "events") {
    events = message.calendar.events;
    serverOffset = message.calendar.readAt - updatedAt;
    awaited.events = false;
  } else if (message.kind === "change") {
    if (view && !isCatchingUp) view = applyChange(view, message.change);
  } else {
    view = message.kind === "board" ? message.view : undefined;
    if (view) serverOffset = view.readAt - updatedAt;
    awaited.board = outdated.board = isCatchingUp = false;
  }
  tick();
}

/** A page that is out of sight draws nothing and asks for nothing. */
function tick(): void {
  if (document.hidden) return;
  connection.checkPulse();
  showConnection();
  if (outdated.page && performance.now() > fetchedAt + REFETCH_GAP_MS) void fetchAgain();
  if (awaited.board || awaited.events) return;

  const known = { view, events, now: serverOffset + performance.now() };
  for (const { root, showing } of regions)
    root.render(<LivePart showing={showing} known={known} />);
  if (outdated.board || (view && needsNewView(sceneOf(view, known.now)))) connection.ask();
}

async function fetchAgain(): Promise<void> {
  [outdated.page, fetchedAt] = [false, Number.POSITIVE_INFINITY];
  const pause = await refetch().then(
    () => 0,
    () => {
      outdated.page = true;
      return REFETCH_GAP_MS * 4;
    },
  );
  fetchedAt = performance.now() + pause;
}

function showConnection(): void {
  if (!status) return;
  const state = isCatchingUp && connection.state === "live" ? "connecting" : connection.state;
  status.className = state;
  const age = `These figures are ${formatAge(connection.age())} old.`;
  status.textContent = {
    connecting: "Connecting…",
    live: `Live. Updated ${formatAge(performance.now() - updatedAt)} ago.`,
    polling: `Updating once a minute. ${age}`,
    lost: `Connection lost. ${age} Trying again…`,
  }[state];
}

document.querySelectorAll<HTMLElement>("[data-game]").forEach(explainReplay);
document.querySelectorAll<HTMLElement>("[data-sample]").forEach(explainSample);
document.addEventListener("visibilitychange", tick);
setInterval(tick, 1000);
tick();
