import { and, eq, gt } from "drizzle-orm";
import { logFailure } from "../platform/log.ts";
import type { Database } from "./database.ts";
import { snapshots } from "./schema.ts";

/**
 * One rendering of a page for all who ask within `maxAgeMs`. It lives in D1 because reading it
 * costs one row wherever the Worker runs, and the Cache API keeps nothing on workers.dev.
 */
export async function sharedSnapshot(
  db: Database,
  page: string,
  maxAgeMs: number,
  render: () => Promise<string>,
): Promise<string> {
  const now = Date.now();
  const fresh = await db
    .select()
    .from(snapshots)
    .where(and(eq(snapshots.page, page), gt(snapshots.takenAt, now - maxAgeMs)))
    .get();
  if (fresh) return fresh.html;

  const snapshot = { page, takenAt: now, html: await render() };
  await db
    .insert(snapshots)
    .values(snapshot)
    .onConflictDoUpdate({ target: snapshots.page, set: snapshot })
    .catch((error: unknown) => logFailure("snapshot", error));
  return snapshot.html;
}
