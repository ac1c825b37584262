import { DrizzleQueryError } from "drizzle-orm/errors";
import { Refusal } from "../game/rules/refusal.ts";
import { nextMidnight } from "../game/rules/time.ts";

/** Marks an error as having come out of D1 or an object's storage. */
export class StorageFailure extends Error {
  constructor(cause: unknown) {
    super("storage failed", { cause });
  }
}

/** `quota` is D1's daily quota: the write is sure not to have happened, nor will one until midnight. */
export type FailureKind = "bug" | "storage" | "quota";

/** D1 reports these, but trying again cannot help: our own SQL is wrong. */
const BAD_SQL =
  /D1_TYPE_ERROR|SQLITE_CONSTRAINT|syntax error|no such (column|function)|malformed JSON/;

export function kindOf(error: unknown): FailureKind {
  const cause = String(rootCause(error));
  if (cause.includes("exceeded D1's free tier")) return "quota";
  const isFromStorage =
    error instanceof StorageFailure ||
    error instanceof DrizzleQueryError ||
    /\bD1_/.test(String(error));
  return isFromStorage && !BAD_SQL.test(cause) ? "storage" : "bug";
}

export function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

/** What a caller is told of a failure. */
export function refusalFor(kind: FailureKind, now: number): Refusal {
  switch (kind) {
    case "bug":
      return new Refusal(
        "internal_error",
        "the server has a bug, and has logged it; tell the organizer what you sent",
      );
    case "quota":
      return new Refusal(
        "unavailable",
        "the database's quota for today is spent; it renews at 00:00 UTC, and games in play go on",
        Math.ceil((nextMidnight(now) - now) / 1000),
      );
    case "storage":
      return new Refusal(
        "unavailable",
        "the server could not reach its storage; try again shortly, and resend a guess with its turn so that it counts once",
      );
  }
}
