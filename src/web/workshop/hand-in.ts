import type { HandIn } from "../../api/hand-ins.ts";
import { checkSource } from "../../game/rules/hand-ins.ts";
import { SandboxFailure } from "../sandbox/sandbox.ts";
import { type Account, clientFor } from "./account.ts";
import type { Bench } from "./bench.ts";
import type { Desk } from "./desk.ts";
import { signInBySlip } from "./sign-in.tsx";
import { findWarning, heed, vet } from "./vet.tsx";

const NOT_HANDED_IN = "Nothing was handed in.";

export async function handIn(desk: Desk, bench: Bench, signal: AbortSignal): Promise<string> {
  const { language, editor } = desk;
  const { source } = editor;
  checkSource(source);
  // The deadline or the game may have changed since the page was opened.
  await desk.refreshAccount();
  if (desk.trouble) return `${NOT_HANDED_IN} ${desk.trouble}`;
  if (!desk.account?.mayHandIn) await signInBySlip(desk, "Handing in is for a class.");
  const { student, account, variant } = desk;
  if (!student || !account?.mayHandIn) return NOT_HANDED_IN;
  if (editor.source !== source) return `${NOT_HANDED_IN} Check the code, and press Hand in again.`;

  const game = account.event?.variant ?? variant.name;
  const warning =
    game === variant.name
      ? await vet(bench, signal).then(findWarning, warnIfUntried)
      : `This bot is written for ${variant.name}, but your contest plays ${game}.`;
  if (!(await heed(warning, "Hand it in anyway"))) return NOT_HANDED_IN;

  bench.report({ doing: "Handing in" });
  const params = { name: student.name };
  const body = { language, source };
  const receipt = await clientFor(student).call("POST /players/{name}/hand-ins", { params, body });
  const kept = { ...body, ...receipt };
  if (desk.student === student) desk.account = { ...account, handIns: [kept, ...account.handIns] };
  return isLate(kept, account) ? "Handed in, but after the deadline." : "Handed in.";
}

export function deadlineOf({ event }: Account): string | undefined {
  return event?.playsHandIns ? event.opensAt : undefined;
}

/** By the server's clock. */
export function isLate({ handedInAt }: HandIn, account: Account): boolean {
  const deadline = deadlineOf(account);
  return deadline !== undefined && handedInAt >= deadline;
}

/** A computer that cannot run the bot can still hand it in. */
function warnIfUntried(error: unknown): string {
  if (error instanceof SandboxFailure) return `Your bot could not be tried: ${error.message}.`;
  throw error;
}
