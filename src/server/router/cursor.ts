import { decodeBase64Url, encodeBase64Url } from "hono/utils/encode";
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
  return { page, next: encodeBase64Url(bytes.buffer).replaceAll("=", "") };
}

export function readCursor<Place>(
  cursor: string | undefined,
  shape: z.ZodType<Place>,
): Place | undefined {
  if (!cursor) return undefined;
  try {
    return shape.parse(JSON.parse(new TextDecoder().decode(decodeBase64Url(cursor))));
  } catch {
    throw new Refusal("invalid_request", "cursor must be the `next` of an earlier page, unchanged");
  }
}
