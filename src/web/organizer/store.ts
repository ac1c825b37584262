// All that the page shows. A change draws it again.
import { followRenames } from "../../admin/class.ts";
import type { Desk } from "../../admin/desk.ts";
import { listEvents } from "../../admin/events.ts";
import { ApiClient } from "../../api/client.ts";
import type { Reply } from "../../api/endpoints.ts";
import type { EventSummary } from "../../api/events.ts";
import type { Entry } from "../../api/hand-ins.ts";
import { MAX_ENTRANTS } from "../../game/rules/events.ts";
import { withoutKeys } from "../../game/rules/identifiers.ts";
import { capitalize } from "../../game/rules/words.ts";
import type { Progress } from "./final.ts";
import { loadSaved, readLink, type Saved, save } from "./saved.ts";

export type Step = "class" | "contest" | "final" | "result" | "undo";

/** The chosen event, as the server last told it. */
export interface Contest {
  readonly event: Reply<"GET /events/{slug}">;
  readonly entries: readonly Entry[];
  readonly board: Reply<"GET /leaderboard">;
}

export type Output =
  | { readonly text: string; readonly isFailure?: true }
  | { readonly rows: readonly string[][]; readonly textColumns: readonly number[] };

export interface State {
  readonly saved: Saved;
  /** Undefined until the server has accepted the token. */
  readonly settings?: Reply<"GET /admin/settings">;
  readonly events: readonly EventSummary[];
  readonly contest?: Contest;
  readonly step: Step;
  /** What the last action had to say. */
  readonly output: readonly Output[];
  /** What is being waited for. */
  readonly busy?: string;
  /** Set while this tab plays the final. */
  readonly playing?: Progress;
}

class Declined extends Error {}

export const link = readLink();
export const api = new ApiClient({
  url: location.origin,
  token: link.token.replace(/[^ -~]/g, ""),
  patienceSeconds: 10,
});

export let state: State = { saved: loadSaved(), events: [], step: "class", output: [] };
let draw = (): void => undefined;
let lastRead = 0;
let isActing = false;
let rereading: Promise<void> | undefined;

export function onChange(listener: () => void): void {
  draw = listener;
}

export function update(changes: Partial<State>): void {
  state = { ...state, ...changes };
  draw();
}

export function keep(changes: Partial<Saved>): void {
  update({ saved: { ...state.saved, ...changes } });
  if (save(state.saved) || !changes.class) return;
  showFailure("this browser cannot keep the class: save it to a file before you leave the page");
}

export function goTo(step: Step): void {
  update({ step, output: [] });
  scrollTo(0, 0);
}

export const desk: Desk = {
  api,
  canAsk: true,
  async confirm(question) {
    if (!confirm(question)) throw new Declined();
  },
  say: (text) => update({ output: [...state.output, { text }] }),
  table: (rows, textColumns) => update({ output: [...state.output, { rows, textColumns }] }),
  progress: (done, total, what) => update({ busy: `${done} of ${total} ${what}` }),
};

/** Does one thing that the organizer asked for, shows how it went, and reads the server again. */
export async function act(action: () => unknown): Promise<void> {
  // A double click is one request.
  if (isActing) return;
  isActing = true;
  await rereading;
  update({ output: [], busy: "Working" });
  try {
    await action();
  } catch (error) {
    showFailure(error);
  }
  isActing = false;
  rereading = readServer()
    .catch(showFailure)
    .then(() => update({ busy: undefined }));
}

export function showFailure(error: unknown): void {
  if (error instanceof Declined) return;
  const message = withoutKeys(error instanceof Error ? error.message : String(error));
  const text = capitalize(message).replace(/\.?$/, ".");
  update({
    output: [...state.output.filter((each) => !("isFailure" in each)), { text, isFailure: true }],
  });
}

export async function readServer(): Promise<void> {
  const events = await listEvents(api);
  const known = state.saved.class;
  const bots = known && (await followRenames(desk, known));
  if (known === state.saved.class && bots?.some((bot, at) => bot !== known?.bots[at])) {
    keep({ class: known && { ...known, bots } });
  }
  update({ events });
  await readContest();
}

export async function readContest(): Promise<void> {
  const { slug } = state.events.find((event) => event.slug === state.saved.slug) ?? {};
  const read = ++lastRead;
  if (!slug) return update({ contest: undefined });
  const [event, { entries }, board] = await Promise.all([
    api.call("GET /events/{slug}", { params: { slug } }),
    api.call("GET /admin/events/{slug}/entries", { params: { slug } }),
    api.call("GET /leaderboard", { query: { event: slug, limit: MAX_ENTRANTS } }),
  ]);
  // A slow answer must not replace a newer one.
  if (read === lastRead) update({ contest: { event, entries, board } });
}
