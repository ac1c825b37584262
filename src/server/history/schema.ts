import { sql } from "drizzle-orm";
import {
  customType,
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
} from "drizzle-orm/sqlite-core";
import type { Histogram } from "../../game/ranking/tally.ts";
import { LANGUAGES } from "../../game/rules/hand-ins.ts";
import { GAME_STATUSES, MATCH_STATUSES } from "../../game/rules/match.ts";
import { MEASURES } from "../../game/rules/measures.ts";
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
  luckSum: integer("luck_sum").notNull().default(0),
  luckSquareSum: integer("luck_square_sum").notNull().default(0),
};

export const players = sqliteTable(
  "players",
  {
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
    /** Counts the times that the name has changed hands. A key lists only its own owner's live IDs. */
    owner: integer("owner").notNull().default(0),
  },
  (table) => [index("players_issued").on(table.keyHash).where(sql`issued`)],
);

export const matches = sqliteTable(
  "matches",
  {
    id: caseless("id").primaryKey(),
    player: caseless("player").notNull(),
    variant: text("variant").notNull(),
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
    owner: integer("owner").notNull().default(0),
    /** Recognises the same start when it is sent again with its Idempotency-Key. */
    startToken: text("start_token"),
    /** Of the hand-in that played it. */
    sha256: text("sha256"),
    /** What it may yet cost its player, which is held back from the daily share while it is live. */
    reserved: integer("reserved").notNull().default(0),
    // The part of the tally that is an event's expired games. They say nothing of how the bot plays.
    cutOff: integer("cut_off").notNull().default(0),
    cutOffLuckSum: integer("cut_off_luck_sum").notNull().default(0),
    cutOffLuckSquareSum: integer("cut_off_luck_square_sum").notNull().default(0),
  },
  (table) => [
    index("matches_by_player").on(table.player, table.startedAt),
    index("matches_ended").on(table.player, table.startedAt).where(sql`status <> 'live'`),
    index("matches_live")
      .on(table.event, table.practice, table.player, table.startedAt)
      .where(sql`status = 'live'`),
    index("matches_voided").on(table.event, table.voidedAt).where(sql`voided_at IS NOT NULL`),
    index("matches_cut_off").on(table.event, table.player).where(sql`cut_off > 0`),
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
    /** In LUCK_UNITS. Null for a chosen secret, and for a game stored in format 1. */
    luck: integer("luck"),
  },
  (table) => [primaryKey({ columns: [table.matchId, table.number] })],
);

export type RecentMatch = [endedAt: string, id: string];
export type WorstGame = [score: number, id: string, number: number];

/** Running sums behind the standings. In an event, having a row here is being an entrant. */
export const totals = sqliteTable(
  "totals",
  {
    event: text("event").notNull(),
    variant: text("variant").notNull(),
    player: caseless("player").notNull(),
    /** Games started and not voided: in an event, the slots spent. */
    started: integer("started").notNull().default(0),
    /** Live IDs, whatever their size. */
    live: integer("live").notNull().default(0),
    ...tallyColumns,
    /** The latest start among the counted matches. A live one that is older has been passed over. */
    lastStartedAt: text("last_started_at").notNull().default(""),
    // Two short lists that spare an index each. highlights.ts keeps them.
    recent: text("recent", { mode: "json" }).$type<RecentMatch[]>().notNull().default([]),
    worst: text("worst", { mode: "json" }).$type<WorstGame[]>().notNull().default([]),
    /** The mean of its hand-in over every secret, as the organizer has recorded it. */
    exactScore: real("exact_score"),
  },
  (table) => [
    primaryKey({ columns: [table.event, table.variant, table.player] }),
    index("totals_by_player").on(table.player),
  ],
);

export const events = sqliteTable("events", {
  slug: text("slug").primaryKey(),
  variant: text("variant").notNull(),
  games: integer("games").notNull(),
  minMatch: integer("min_match").notNull(),
  opensAt: text("opens_at").notNull(),
  closesAt: text("closes_at").notNull(),
  rankBy: text("rank_by", { enum: MEASURES }).notNull().default("mean"),
  takesPlainStarts: integer("takes_plain_starts", { mode: "boolean" }).notNull().default(false),
  archived: integer("archived", { mode: "boolean" }).notNull().default(false),
  /** Counts changes, so that an amendment can tell if another came between its read and its write. */
  version: integer("version").notNull().default(0),
  playsHandIns: integer("plays_hand_ins", { mode: "boolean" }).notNull().default(false),
});

export const handIns = sqliteTable(
  "hand_ins",
  {
    player: caseless("player")
      .notNull()
      .references(() => players.name, { onUpdate: "cascade", onDelete: "cascade" }),
    /** Counts the player's hand-ins, and `ofDay` those of this one's UTC day. */
    number: integer("number").notNull(),
    ofDay: integer("of_day").notNull(),
    handedInAt: text("handed_in_at").notNull(),
    language: text("language", { enum: LANGUAGES }).notNull(),
    sha256: text("sha256").notNull(),
    size: integer("size").notNull(),
    /** As text, 64 KiB of quotes would be backed up as a statement over D1's limit of 100 KB. */
    sourceBase64: text("source_base64").notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.number] })],
);

/** Names that keyless bots had before a rename or an erasure, as hashes. */
export const retiredNames = sqliteTable("retired_names", { hash: text("hash").primaryKey() });

export const budget = sqliteTable("budget", {
  day: text("day").primaryKey(),
  spent: integer("spent").notNull(),
  /** The part that issued keys and events spent. The rest is strangers'. */
  issuedSpent: integer("issued_spent").notNull().default(0),
});

/** What strangers have spent from each address. The sweep deletes past days. */
export const addressBudget = sqliteTable(
  "address_budget",
  {
    day: text("day").notNull(),
    address: text("address").notNull(),
    spent: integer("spent").notNull(),
  },
  (table) => [primaryKey({ columns: [table.day, table.address] })],
);

/** Matches whose objects must read their rows again, because the rows have changed or gone. */
export const notices = sqliteTable("notices", {
  matchId: caseless("match_id").primaryKey(),
  /** New with each change, so that delivering an older notice cannot delete a newer one. */
  stamp: text("stamp").notNull(),
});
