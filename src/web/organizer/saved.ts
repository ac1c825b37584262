// What the page keeps in this browser, and in the file that takes a class to another computer.
import type { Class } from "../../admin/class.ts";
import { recall, remember } from "../browser/storage.ts";

export interface Saved {
  readonly format: 1;
  readonly class?: Class;
  /** Where students reach the server, if not where this page does. */
  readonly address?: string;
  /** The event that the page shows. */
  readonly slug?: string;
  /** As `--marks` takes them. */
  readonly marks?: string;
  /** Why a hand-in lost games, by its event and its hash. */
  readonly causes?: Readonly<Record<string, string>>;
}

const SAVED = "organizer";
const TOKEN = "organizer.token";

export function loadSaved(): Saved {
  return parseSaved(recall(SAVED)) ?? { format: 1 };
}

/** Whether it is stored: a browser's storage may be full, or switched off. */
export function save(saved: Saved): boolean {
  const text = JSON.stringify(saved);
  remember(SAVED, text);
  return recall(SAVED) === text;
}

export function parseSaved(text: string): Saved | undefined {
  try {
    const saved = JSON.parse(text);
    return saved.format === 1 ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** Takes the link's secret out of the address bar. Without one, it is the token that came last. */
export function readLink(): { token: string; address: string | null } {
  const fragment = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  return { token: fragment.get("token") ?? recall(TOKEN), address: fragment.get("address") };
}

export function keepToken(token: string): void {
  remember(TOKEN, token);
}

export function forgetAll(): void {
  for (const name of [SAVED, TOKEN]) remember(name, "");
}
