import { z } from "@hono/zod-openapi";
import { ok, route } from "./declare.ts";
import { Name, Pending, Time, Variant } from "./fields.ts";

const ServerSettings = z.object({
  defaultVariant: Variant,
  playReply: z.enum(["four", "three"]),
  gameLifetimeSeconds: z.int(),
  registration: z.enum(["open", "closed"]),
  dailyBudget: z.int().describe("0 when it is off"),
});
export type ServerSettings = z.infer<typeof ServerSettings>;

const Spending = z.object({
  day: z.string().describe("Today, in UTC"),
  dailyBudget: z.int(),
  spent: z.int(),
  issuedSpent: z.int().describe("The part that issued keys spent"),
  playerShare: z.int().describe("The most that one player may spend"),
  addressShare: z.int().describe("The most that one address may spend, without issued keys"),
  players: z.array(z.object({ name: Name, spent: z.int() })).describe("The 50 that spent most"),
  addresses: z.array(z.object({ address: z.string(), spent: z.int() })).describe("Likewise"),
});
export type Spending = z.infer<typeof Spending>;

export const readSettings = route("GET /admin/settings", {
  summary: "Read the settings",
  description: "As the server understands them. A bad one is named in an `unavailable` error.",
  reply: ok(ServerSettings, "The settings"),
});

export const readSpending = route("GET /admin/spending", {
  summary: "See who spent today's budget",
  reply: ok(Spending, "In units of the budget"),
});

export const restartLadders = route("POST /admin/ladder/restart", {
  summary: "Begin a new term",
  description: "Every ladder starts empty. History, keys and events stay.",
  reply: ok(z.object({ players: z.int(), restartedAt: Time }), "Restarted"),
});

export const sweep = route("POST /admin/sweep", {
  summary: "Sweep now",
  description:
    "Settles overdue matches, and tells live ones of your changes. It also runs by itself every 15 minutes. Repeat it until `pending` is 0.",
  reply: ok(z.object({ pending: Pending }), "One step is done"),
});
