import type { Started } from "../../api/play/store.ts";
import { drawSecret } from "../../game/rules/codes.ts";
import { requireOpen } from "../../game/rules/events.ts";
import type { Match } from "../../game/rules/match.ts";
import { newMatch } from "../../game/rules/new-match.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { secureRandom } from "../../game/secure-random.ts";
import type { StartTerms } from "../history/admission.ts";

export interface StartRequest extends StartTerms {
  /** Chosen secrets, for practice. */
  readonly secrets: readonly string[] | null;
}

/** The clock starts here and not in the Worker, because first reaching an object can take a while. */
export function deal(id: string, request: StartRequest): Match {
  const { player, event, practice, games, secrets, lifetimeSeconds, sha256 } = request;
  const variant = rulesOf(request.variant);
  const startedAt = Date.now();
  if (event) requireOpen(event, startedAt);
  const closesAt = event ? Date.parse(event.closesAt) : Number.POSITIVE_INFINITY;
  const expiresAt = Math.min(startedAt + lifetimeSeconds * 1000, closesAt);
  const chosen = secrets !== null;
  return newMatch(
    {
      id,
      player,
      variant,
      event: event?.slug ?? null,
      practice,
      chosen,
      sha256,
      startedAt,
      expiresAt,
    },
    secrets ?? Array.from({ length: games }, () => drawSecret(variant, secureRandom)),
  );
}

export function startedOf({ id, variant, expiresAt }: Match): Started {
  return { id, variant: variant.name, expiresAt };
}
