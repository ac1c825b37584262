import { z } from "zod";
import { Refusal } from "../rules/refusal.ts";

/** The place after a match in a player's list: its start and its ID. */
export const MATCH_CURSOR = z.tuple([z.string(), z.string()]);

/** `rows` was read with one row more than `limit`, which shows whether a next page exists. */
export function paginate<Row>(
  rows: readonly Row[],
  limit: number,
  placeOf: (row: Row) => unknown,
): { page: Row[]; next: string | null } {
  const page = rows.slice(0, limit);
  const last = page.at(-1);
  if (last === undefined || rows.length <= limit) return { page, next: null };
  const base64 = btoa(JSON.stringify(placeOf(last)));
  return { page, next: base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") };
}

export function readCursor<Place>(
  cursor: string | undefined,
  shape: z.ZodType<Place>,
): Place | undefined {
  if (!cursor) return undefined;
  try {
    return shape.parse(JSON.parse(atob(cursor.replaceAll("-", "+").replaceAll("_", "/"))));
  } catch {
    throw new Refusal("invalid_request", "cursor must be the `next` of an earlier page, unchanged");
  }
}
