// What the server knows of a student.
import { ApiClient } from "../../api/client.ts";
import type { EventSummary } from "../../api/events.ts";
import { NoAnswer } from "../../api/exchange.ts";
import type { HandIn } from "../../api/hand-ins.ts";
import { findNameFault, readKey } from "../../game/rules/identifiers.ts";
import { Refusal } from "../../game/rules/refusal.ts";
import { capitalize } from "../../game/rules/words.ts";
import type { Student } from "./shelf.ts";

export interface Account {
  readonly mayHandIn: boolean;
  readonly event: EventSummary | undefined;
  /** Newest first. */
  readonly handIns: readonly HandIn[];
}

const ASK_AGAIN = "Type the code from your slip, or ask your teacher for a new link.";

export function clientFor(student?: Student, patienceSeconds = 10): ApiClient {
  const options = { url: location.origin, token: student?.key, timeoutSeconds: 10 };
  return new ApiClient({ ...options, patienceSeconds });
}

export async function readAccount(student: Student): Promise<Account> {
  const client = clientFor(student, 0);
  const params = { name: student.name };
  const { issued, events } = await client.call("GET /players/{name}", { params });
  const { handIns } = issued
    ? await client.call("GET /players/{name}/hand-ins", { params })
    : { handIns: [] };
  const ahead = events.filter(({ status }) => status !== "closed");
  const event = ahead.find(({ playsHandIns }) => playsHandIns) ?? ahead[0] ?? events.at(-1);
  return { mayHandIn: issued, event, handIns };
}

/** Reads a personal link, and takes it out of the address bar. Throws if it is damaged. */
export function takeLink(): Student | undefined {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (!fragment.has("name") && !fragment.has("key")) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  const [name, key] = [fragment.get("name") ?? "", readKey(fragment.get("key") ?? "")];
  if (key && !findNameFault(name)) return { name, key };
  throw new Error("this personal link is not whole: copy all of it, or type your slip's code");
}

export function linkOf({ name, key }: Student): string {
  return `${location.origin}/code#name=${name}&key=${key}`;
}

/** The server's own words about keys are for programs. */
export function explain(error: unknown): string {
  if (error instanceof NoAnswer) return "The server did not answer. Try again in a moment.";
  if (error instanceof Refusal && ["wrong_key", "not_found"].includes(error.code)) {
    return `The server no longer knows you by this link. ${ASK_AGAIN}`;
  }
  return `${capitalize(error instanceof Error ? error.message : String(error))}.`;
}
