import { getTableConfig, getViewConfig, SQLiteSyncDialect } from "drizzle-orm/sqlite-core";
import { expect, test } from "vitest";
import * as tables from "../../../src/server/history/schema.ts";
import * as views from "../../../src/server/history/views.ts";
import { record } from "../../support/games.ts";
import { query } from "../../support/storage.ts";

const objects = (module) => Object.values(module).filter((value) => typeof value === "object");

test("the migrations build the tables of the Drizzle schema, WITHOUT ROWID", async () => {
  for (const { name, columns, indexes } of objects(tables).map(getTableConfig)) {
    const built = await query(`PRAGMA table_info(${name})`);
    expect(built.map((column) => [column.name, column.notnull === 1])).toEqual(
      columns.map((column) => [column.name, column.notNull]),
    );
    const [table, ...builtIndexes] = await query(
      "SELECT name, sql FROM sqlite_master WHERE tbl_name = ?",
      name,
    );
    expect(table.sql).toMatch(/WITHOUT ROWID$/);
    expect(builtIndexes.map((index) => index.name).sort()).toEqual(
      indexes.map(({ config }) => config.name).sort(),
    );
  }
});

test("the migrations build its views", async () => {
  for (const view of objects(views).map(getViewConfig)) {
    const [{ sql }] = await query("SELECT sql FROM sqlite_master WHERE name = ?", view.name);
    expect(sql).toContain(new SQLiteSyncDialect().sqlToQuery(view.query).sql);
  }
});

test.each([
  ["players", "name"],
  ["games", "id"],
  ["games", "player"],
  ["guesses", "game_id"],
  ["guesses", "player"],
])("a look-up in %s by %s takes any letter case and uses an index", async (table, column) => {
  const id = await record("MyBot", [1]);
  const sql = `SELECT * FROM ${table} WHERE ${column} = '${column.endsWith("id") ? id.toLowerCase() : "mybot"}'`;
  expect(await query(sql)).toHaveLength(1);
  const plan = (await query(`EXPLAIN QUERY PLAN ${sql}`)).map(({ detail }) => detail);
  expect(plan.filter((step) => step.startsWith("SCAN") && !step.includes("VIRTUAL TABLE"))).toEqual(
    [],
  );
});
