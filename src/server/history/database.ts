import { type Column, getTableColumns, is, SQL, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { StorageFailure } from "../failures.ts";

export type Database = DrizzleD1Database;
export type Statement = BatchItem<"sqlite">;

const opened = new WeakMap<D1Database, Database>();

/** Shared by every request and object of an isolate, because Drizzle caches column names in it. */
export function openDatabase(binding: D1Database): Database {
  const db = opened.get(binding) ?? drizzle(markingFailures(binding) as D1Database);
  opened.set(binding, db);
  return db;
}

/** Drizzle marks the failure of a single query as one, but not that of a batch. */
function markingFailures(binding: D1Database): Pick<D1Database, "prepare" | "batch"> {
  return {
    prepare: (query) => binding.prepare(query),
    batch: <Row>(statements: D1PreparedStatement[]) =>
      binding.batch<Row>(statements).catch((cause: unknown) => {
        throw new StorageFailure(cause);
      }),
  };
}

/** A batch is D1's only transaction: all of it takes effect, or none. Gives the last result. */
export async function transact<Last extends Statement>(
  db: Database,
  statements: readonly [...Statement[], Last],
): Promise<Awaited<Last>> {
  const [first, ...rest] = statements;
  const results = await db.batch([first, ...rest]);
  return results.at(-1) as Awaited<Last>;
}

type Values<Table extends SQLiteTable> = {
  readonly [Key in keyof Table["$inferInsert"]]: Table["$inferInsert"][Key] | SQL;
};

/**
 * The SELECT of a conditional insert. Drizzle's `insert().select()` wants every column in the
 * table's order; this takes them by name and fills in the defaults.
 */
export function selectRow<Table extends SQLiteTable>(
  table: Table,
  values: Values<Table>,
  source: SQL,
): SQL {
  const given: Readonly<Record<string, unknown>> = values;
  const cells = Object.entries(getTableColumns(table)).map(([key, column]) => {
    const value = given[key];
    if (value === undefined) return defaultOf(column);
    return is(value, SQL) ? value : sql.param(value, column);
  });
  return sql`SELECT ${sql.join(cells, sql`, `)} ${source}`;
}

/** Written out, because each parameter has a price and these constants come from our own schema. */
function defaultOf(column: Column): SQL {
  const value = column.default === undefined ? null : column.mapToDriverValue(column.default);
  return sql.raw(typeof value === "string" ? `'${value}'` : String(value));
}

/** A list as one parameter, because a statement takes only 100. Each item is `value`. */
export function eachOf(items: readonly unknown[]): SQL {
  return sql`json_each(${JSON.stringify(items)})`;
}

/** A field of the object that `eachOf` is on. */
export function field(name: string): SQL {
  return sql.raw(`json_extract(value, '$.${name}')`);
}
