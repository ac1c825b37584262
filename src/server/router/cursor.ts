import { z } from "zod";
import { Refusal } from "../../game/rules/refusal.ts";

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
  const bytes = new TextEncoder().encode(JSON.stringify(placeOf(last)));
  return { page, next: bytes.toBase64({ alphabet: "base64url", omitPadding: true }) };
}

/** How many of the first rows fit a page that has only so much room: at least one. */
export function fitting<Row>(
  rows: readonly Row[],
  sizeOf: (row: Row) => number,
  room: number,
): number {
  let used = 0;
  const tooMany = rows.findIndex((row) => {
    used += sizeOf(row);
    return used > room;
  });
  return tooMany < 0 ? rows.length : Math.max(tooMany, 1);
}

export function readCursor<Place>(
  cursor: string | undefined,
  shape: z.ZodType<Place>,
): Place | undefined {
  if (!cursor) return undefined;
  try {
    const bytes = Uint8Array.fromBase64(cursor, { alphabet: "base64url" });
    return shape.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new Refusal("invalid_request", "cursor must be the `next` of an earlier page, unchanged");
  }
}
