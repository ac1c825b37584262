import { createRoute, z } from "@hono/zod-openapi";
import { MAX_ENTRANTS } from "../game/rules/events.ts";
import { body, FOR_ORGANIZER, json, refusals } from "./declare.ts";
import { Id, Name, NameParam, Next, Pending, pageFields, strings, Time } from "./fields.ts";
import { IssuedKey } from "./players.ts";

const Names = z.strictObject({ names: strings(MAX_ENTRANTS).openapi({ example: ["MazingerZ"] }) });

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

export const listPlayers = createRoute({
  method: "get",
  path: "/admin/players",
  ...FOR_ORGANIZER,
  summary: "List players",
  description: "Every player, hidden ones too.",
  request: { query: z.object(pageFields(200, 500)) },
  responses: {
    200: json(z.object({ players: z.array(ListedPlayer), next: Next }), "One page, by name"),
    ...refusals(),
  },
});

export const previewKeys = createRoute({
  method: "post",
  path: "/admin/keys/preview",
  ...FOR_ORGANIZER,
  summary: "Check names before issuing keys",
  description: "Says which names are new and which have a key. Changes nothing.",
  request: body(Names),
  responses: {
    200: json(
      z.object({ names: z.array(z.object({ name: Name, was: NameState })) }),
      "In the order of the names",
    ),
    ...refusals("invalid_name"),
  },
});

export const issueKeys = createRoute({
  method: "post",
  path: "/admin/keys",
  ...FOR_ORGANIZER,
  summary: "Issue keys",
  description: "Issues or replaces each name's key, over any claim. All or nothing.",
  request: body(
    Names.extend({ codes: z.boolean().describe("Gives each key a short code too").optional() }),
  ),
  responses: {
    200: json(
      z.object({ keys: z.array(z.object({ ...IssuedKey.shape, was: NameState, code: SlipCode })) }),
      "In the order of the names",
    ),
    ...refusals("invalid_name"),
  },
});

export const changePlayer = createRoute({
  method: "patch",
  path: "/admin/players/{name}",
  ...FOR_ORGANIZER,
  summary: "Rename, hide or show a player",
  description:
    "A new name replaces the old one in all of history; the key and the results stay. A hidden player is in no public reply or standings, and cannot start games.",
  request: {
    params: NameParam,
    ...body(
      z
        .strictObject({ name: Name, hidden: z.boolean().openapi({ example: true }) })
        .partial()
        .refine((changes) => Object.keys(changes).length > 0, "give name or hidden"),
    ),
  },
  responses: {
    200: json(z.object({ name: Name, hidden: z.boolean(), ...aftermath }), "Changed"),
    ...refusals("invalid_name", "not_found", "name_taken"),
  },
});

export const erasePlayer = createRoute({
  method: "delete",
  path: "/admin/players/{name}",
  ...FOR_ORGANIZER,
  summary: "Erase a player",
  description: "Removes the player, its key and all its games, for good.",
  request: { params: NameParam },
  responses: {
    200: json(z.object({ games: z.int().describe("Games erased"), ...aftermath }), "Erased"),
    ...refusals("invalid_name", "not_found"),
  },
});
