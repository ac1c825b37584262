// Keeps the standings, an event's page and the projector current.
import { createRoot } from "hono/jsx/dom/client";
import type { Message } from "../../api/watch/messages.ts";
import { applyChange, type BoardView } from "../../api/watch/view.ts";
import { formatAge } from "../parts/format.ts";
import { LiveBoard, type Showing } from "../parts/live-board.tsx";
import { needsNewView, sceneOf } from "../parts/scene.ts";
import { Connection } from "./connection.ts";
import { byId } from "./dom.ts";

const live = byId("live");
const status = byId("connection");
const showing: Showing = JSON.parse(live.dataset.showing ?? "");
const root = createRoot(live);
const connection = new Connection(`${location.origin}/watch?${live.dataset.board}`, receive);

let view: BoardView | undefined;
let isGone = false;
let updatedAt = 0;
/** Added to the page's own stopwatch, it gives the server's time. The browser's date may be wrong. */
let serverOffset = 0;

function receive(message: Message): void {
  updatedAt = performance.now();
  if (message.kind === "gone") {
    isGone = true;
    status.remove();
    root.render(<h1>This event has been cancelled</h1>);
  } else if (message.kind === "board") {
    view = message.view;
    serverOffset = view.readAt - updatedAt;
  } else if (message.kind === "change" && view) {
    view = applyChange(view, message.change);
  }
  tick();
}

function tick(): void {
  if (isGone) return;
  connection.tick();
  if (document.hidden) return;
  status.className = connection.state;
  status.textContent = describeConnection();
  if (!view) return;
  const scene = sceneOf(view, serverOffset + performance.now(), showing.rankBy);
  root.render(<LiveBoard scene={scene} showing={showing} />);
  if (needsNewView(scene)) connection.ask();
}

function describeConnection(): string {
  const age = `These figures are ${formatAge(connection.age())} old.`;
  return {
    connecting: "Connecting…",
    live: `Live. Updated ${formatAge(performance.now() - updatedAt)} ago.`,
    polling: `Updating once a minute. ${age}`,
    lost: `Connection lost. ${age} Trying again…`,
  }[connection.state];
}

document.addEventListener("visibilitychange", tick);
setInterval(tick, 1000);
tick();
