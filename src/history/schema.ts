import { sql } from "drizzle-orm";
import { customType, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Histogram } from "../ranking/tally.ts";
import { GAME_STATUSES, MATCH_STATUSES } from "../rules/match.ts";
import { VARIANT_NAMES } from "../rules/variants.ts";
import type { PackedMove } from "./moves.ts";

// Rows written are the Free plan's scarcest resource, and every index entry counts as one. So the
// migrations make each table WITHOUT ROWID, and each index here has a query that needs it.

/** Stands for "no event" in keys, where a null would never conflict. */
export const LADDER = "";

/** The collation sits on the column, because adding it in a query loses the index. */
const caseless = customType<{ data: string }>({ dataType: () => "text COLLATE NOCASE" });

const tallyColumns = {
  games: integer("games").notNull().default(0),
  wins: integer("wins").notNull().default(0),
  scoreSum: integer("score_sum").notNull().default(0),
  scoreSquareSum: integer("score_square_sum").notNull().default(0),
  msSum: integer("ms_sum").notNull().default(0),
  histogram: text("histogram", { mode: "json" }).$type<Histogram>().notNull().default({}),
};

export const players = sqliteTable("players", {
  name: caseless("name").primaryKey(),
  createdAt: text("created_at").notNull(),
  keyHash: text("key_hash"),
  /** The key came from the organizer. */
  issued: integer("issued", { mode: "boolean" }).notNull().default(false),
  hidden: integer("hidden", { mode: "boolean" }).notNull().default(false),
  /** Counts restarts. Only matches started in the current season count on the ladder. */
  season: integer("season").notNull().default(0),
  restartedAt: text("restarted_at"),
  budgetDay: text("budget_day"),
  budgetSpent: integer("budget_spent").notNull().default(0),
});

export const matches = sqliteTable(
  "matches",
  {
    id: caseless("id").primaryKey(),
    player: caseless("player").notNull(),
    variant: text("variant", { enum: VARIANT_NAMES }).notNull(),
    event: text("event").notNull(),
    practice: integer("practice", { mode: "boolean" }).notNull(),
    season: integer("season").notNull(),
    size: integer("size").notNull(),
    startedAt: text("started_at").notNull(),
    expiresAt: text("expires_at").notNull(),
    status: text("status", { enum: MATCH_STATUSES }).notNull().default("live"),
    endedAt: text("ended_at"),
    turnMs: text("turn_ms", { mode: "json" }).$type<readonly number[]>().notNull().default([]),
    voidReason: text("void_reason"),
    voidedAt: text("voided_at"),
    // What the match added to its totals, so that a void can take it out again.
    ...tallyColumns,
  },
  (table) => [
    index("matches_by_player").on(table.player, table.startedAt),
    index("matches_recent")
      .on(table.event, table.variant, table.endedAt)
      .where(sql`ended_at IS NOT NULL AND practice = 0`),
    index("matches_voided").on(table.event, table.voidedAt).where(sql`voided_at IS NOT NULL`),
  ],
);

/** One row a game, with its moves packed in. The secret stays null while the game is live. */
export const matchGames = sqliteTable(
  "match_games",
  {
    matchId: caseless("match_id").notNull(),
    number: integer("number").notNull(),
    status: text("status", { enum: GAME_STATUSES }).notNull(),
    secret: text("secret"),
    guessCount: integer("guess_count").notNull(),
    score: integer("score"),
    endedAt: text("ended_at"),
    elapsedMs: integer("elapsed_ms"),
    moves: text("moves", { mode: "json" }).$type<PackedMove[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.matchId, table.number] })],
);

/** Running sums behind the standings. In an event, having a row here is being an entrant. */
export const totals = sqliteTable(
  "totals",
  {
    event: text("event").notNull(),
    variant: text("variant", { enum: VARIANT_NAMES }).notNull(),
    player: caseless("player").notNull(),
    /** Games started and not voided: in an event, the slots spent. */
    started: integer("started").notNull().default(0),
    /** Live IDs, whatever their size. */
    live: integer("live").notNull().default(0),
    ...tallyColumns,
  },
  (table) => [
    primaryKey({ columns: [table.event, table.variant, table.player] }),
    index("totals_by_player").on(table.player),
  ],
);

export const events = sqliteTable("events", {
  slug: text("slug").primaryKey(),
  variant: text("variant", { enum: VARIANT_NAMES }).notNull(),
  games: integer("games").notNull(),
  minMatch: integer("min_match").notNull(),
  opensAt: text("opens_at").notNull(),
  closesAt: text("closes_at").notNull(),
});

export const budget = sqliteTable("budget", {
  day: text("day").primaryKey(),
  spent: integer("spent").notNull(),
});

/** Rendered standings that self-refreshing pages share. Any row may be deleted at any time. */
export const snapshots = sqliteTable("snapshots", {
  page: text("page").primaryKey(),
  takenAt: integer("taken_at").notNull(),
  html: text("html").notNull(),
});
