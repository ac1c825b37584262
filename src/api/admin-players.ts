import { z } from "@hono/zod-openapi";
import { ok, route } from "./declare.ts";
import { Id, Name, NameChoice, Next, names, Pending, pageFields, Time } from "./fields.ts";
import { IssuedKey } from "./players.ts";

const Names = z.strictObject({ names: names("names") });

const NameState = z
  .enum(["new", "unclaimed", "claimed"])
  .describe("Before: no such player, a player with no key, or one whose key is replaced");
export type NameState = z.infer<typeof NameState>;

const SlipCode = z.string().describe("For a printed slip, and `POST /sign-in`").optional();

const ListedPlayer = z.object({
  name: Name,
  createdAt: Time,
  claimed: z.boolean(),
  issued: z.boolean().describe("Its key came from the organizer"),
  hidden: z.boolean(),
  games: z.int().describe("Ended games that count, on ladders and in events"),
  spentToday: z.int().describe("Units of the daily budget"),
});
export type ListedPlayer = z.infer<typeof ListedPlayer>;

const aftermath = {
  rows: z.int().describe("About how many rows the change wrote"),
  mentions: z
    .array(z.object({ id: Id, reason: z.string() }))
    .describe("Voids whose reasons still hold the old name, inside a longer word"),
  pending: Pending,
};

export const listPlayers = route("GET /admin/players", {
  summary: "List players",
  description: "Every player, hidden ones too.",
  query: z.object(pageFields(200, 500)),
  reply: ok(z.object({ players: z.array(ListedPlayer), next: Next }), "One page, by name"),
});

export const previewKeys = route("POST /admin/keys/preview", {
  summary: "Check names before issuing keys",
  description: "Says which names are new and which have a key. Changes nothing.",
  body: Names,
  reply: ok(
    z.object({ names: z.array(z.object({ name: Name, was: NameState })) }),
    "In the order of the names",
  ),
  refusals: ["invalid_name"],
});

export const issueKeys = route("POST /admin/keys", {
  summary: "Issue keys",
  description: "Issues or replaces each name's key, over any claim. All or nothing.",
  body: Names.extend({ codes: z.boolean().describe("Gives each key a short code too").optional() }),
  reply: ok(
    z.object({ keys: z.array(z.object({ ...IssuedKey.shape, was: NameState, code: SlipCode })) }),
    "In the order of the names",
  ),
  refusals: ["invalid_name"],
});

export const changePlayer = route("PATCH /admin/players/{name}", {
  summary: "Rename, hide or show a player",
  description:
    "A new name replaces the old one in all of history; the key and the results stay. A hidden player is in no public reply or standings, and cannot start games.",
  body: z
    .strictObject({ name: NameChoice, hidden: z.boolean().openapi({ example: true }) })
    .partial()
    .refine((changes) => Object.keys(changes).length > 0, "give name or hidden"),
  reply: ok(z.object({ name: Name, hidden: z.boolean(), ...aftermath }), "Changed"),
  refusals: ["name_taken"],
});

export const erasePlayer = route("DELETE /admin/players/{name}", {
  summary: "Erase a player",
  description: "Removes the player, its key and all its games, for good.",
  reply: ok(z.object({ games: z.int().describe("Games erased"), ...aftermath }), "Erased"),
});
