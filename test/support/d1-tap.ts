interface Reply {
  readonly meta: { readonly rows_read: number; readonly rows_written: number };
}

type Replies = Reply | Reply[];
type Send = (endpoint: string, sql: string | string[], ...rest: unknown[]) => Promise<Replies>;

export type Tap = (send: () => Promise<Replies>, statements: string[]) => Promise<Replies>;

export interface Rows {
  read: number;
  written: number;
}

/**
 * Puts `tap` around every call to D1 in this isolate, and returns the function that removes it.
 * It hooks the binding's transport, because `raw()`, which Drizzle reads with, drops the row counts.
 */
export function tapD1(db: D1Database, tap: Tap): () => void {
  const { alwaysPrimarySession } = db as unknown as { alwaysPrimarySession: object };
  const session: { _sendOrThrow: Send } = Object.getPrototypeOf(alwaysPrimarySession);
  const send = session._sendOrThrow;
  session._sendOrThrow = function (endpoint, sql, ...rest) {
    return tap(() => send.call(this, endpoint, sql, ...rest), [sql].flat());
  };
  return () => {
    session._sendOrThrow = send;
  };
}

/** The rows that D1 reports for all that happens during `work`. */
export async function countRows(db: D1Database, work: () => Promise<unknown>): Promise<Rows> {
  const rows = { read: 0, written: 0 };
  const untap = tapD1(db, async (send) => {
    const replies = await send();
    for (const { meta } of [replies].flat()) {
      rows.read += meta.rows_read;
      rows.written += meta.rows_written;
    }
    return replies;
  });
  await work().finally(untap);
  return rows;
}
