/** @jsxImportSource hono/jsx/dom */
// The organizer's page: a client of the admin API, as `mastermind admin` is.
import { createRoot } from "hono/jsx/dom/client";
import { Refusal } from "../../game/rules/refusal.ts";
import { byId } from "../browser/dom.ts";
import { resumeFinal } from "./final.ts";
import { keepToken, loadSaved } from "./saved.ts";
import { Screen, SignedOut } from "./screen.tsx";
import { openFile } from "./steps/class.tsx";
import {
  api,
  keep,
  link,
  onChange,
  readContest,
  readServer,
  type Step,
  showFailure,
  state,
  update,
} from "./store.ts";

const POLL_MS = 5000;

const root = createRoot(byId("organizer"));

// The same link, pasted into this tab, changes only the fragment.
addEventListener("hashchange", () => location.reload());
await open().catch((error: unknown) => {
  showFailure(error);
  const isRefused = error instanceof Refusal && ["wrong_key", "forbidden"].includes(error.code);
  root.render(<SignedOut isRefused={isRefused} />);
});

async function open(): Promise<void> {
  if (!api.token) return root.render(<SignedOut isRefused={false} />);
  update({ settings: await api.call("GET /admin/settings", {}) });
  keepToken(api.token);
  if (link.address && URL.canParse(link.address)) keep({ address: new URL(link.address).origin });
  await readServer();
  // With nothing chosen yet, an event that the command created is the one to show.
  const current = state.events.find(({ archived, status }) => !archived && status !== "closed");
  if (state.saved.slug === undefined && current) {
    keep({ slug: current.slug });
    await readContest();
  }

  onChange(() => root.render(<Screen />));
  update({ step: firstStep() });
  resumeFinal();
  addEventListener("storage", () => update({ saved: loadSaved() }));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  });
  document.addEventListener("visibilitychange", poll);
  setInterval(poll, POLL_MS);
}

/** A request counts against the Free plan's day, so only what may change on screen is asked for. */
function poll(): void {
  const isShown = !document.hidden && !["class", "undo"].includes(state.step);
  const { event, board } = state.contest ?? {};
  const isSettled = event?.status === "closed" && board?.verdict.certainty !== "early";
  if (isShown && !isSettled) readContest().catch(() => undefined);
}

function firstStep(): Step {
  const { status } = state.contest?.event ?? {};
  if (!status || !state.saved.class) return "class";
  return status === "closed" ? "result" : status === "open" ? "final" : "contest";
}
