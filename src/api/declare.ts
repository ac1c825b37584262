import { type RouteConfig, z } from "@hono/zod-openapi";
import { ERROR_CODES, type ErrorCode } from "../game/rules/refusal.ts";
import { Id, NameChoice, SlugChoice } from "./fields.ts";

export const ErrorReply = z
  .object({
    error: z.object({
      code: z.enum(ERROR_CODES),
      message: z.string().describe("What is wrong and what to do"),
    }),
  })
  .openapi("Error");
export type ErrorReply = z.infer<typeof ErrorReply>;

export const KEY_OR_ADMIN: Record<string, string[]>[] = [{ key: [] }, { admin: [] }];
export const ANYBODY = [{}, ...KEY_OR_ADMIN];

/** What may stand in a path, and how a bad one is refused. */
const PARAMS = {
  id: { schema: Id, codes: ["unknown_game"] },
  name: { schema: NameChoice, codes: ["invalid_name", "not_found"] },
  slug: { schema: SlugChoice, codes: ["not_found"] },
};
const TAGS = { admin: "Organizer", matches: "Matches", players: "Players", "sign-in": "Players" };

interface Json<Schema> {
  description: string;
  content: { "application/json": { schema: Schema } };
}

interface Declaration<Query, Body, Reply>
  extends Pick<RouteConfig, "summary" | "description" | "security" | "parameters"> {
  query?: Query;
  body?: Body;
  reply: Reply;
  /** Beside those of the path, and those that any route can give. */
  refusals?: ErrorCode[];
}

type Request<Path, Query, Body> = (Path extends `${string}{${infer Param}}${string}`
  ? { params: z.ZodObject<Record<Param, z.ZodString>> }
  : object) &
  (Query extends z.ZodObject ? { query: Query } : unknown) &
  (Body extends z.ZodType ? { body: Json<Body> & { required: true } } : unknown);

/** A route of the contract. Its path gives its parameter, its section, and whether it is the organizer's. */
export function route<
  Method extends string,
  Path extends string,
  Reply,
  Query = undefined,
  Body = undefined,
>(
  endpoint: `${Method} ${Path}`,
  { query, body, reply, refusals = [], ...notes }: Declaration<Query, Body, Reply>,
): {
  method: Lowercase<Method>;
  path: Path;
  request: Request<Path, Query, Body>;
  responses: Reply;
} {
  const [method = "", path = ""] = endpoint.split(" ");
  const [, tag = "Standings"] =
    Object.entries(TAGS).find(([first]) => path.startsWith(`/${first}`)) ?? [];
  const [name, param] = Object.entries(PARAMS).find(([name]) => path.includes(`{${name}}`)) ?? [];
  const section = { tags: [tag], ...(tag === TAGS.admin && { security: [{ admin: [] }] }) };
  const codes = ["invalid_request", ...(param?.codes ?? []), ...refusals, "unavailable"];
  return {
    method: method.toLowerCase() as Lowercase<Method>,
    path: path as Path,
    ...section,
    ...notes,
    request: {
      params: param && z.object({ [String(name)]: param.schema }),
      query,
      body: body && { ...json(body, ""), required: true },
    } as unknown as Request<Path, Query, Body>,
    responses: { ...reply, default: json(ErrorReply, codes.join(", ")) },
  };
}

export function json<Schema>(schema: Schema, description: string): Json<Schema> {
  return { description, content: { "application/json": { schema } } };
}

export function ok<Schema>(schema: Schema, description: string): { 200: Json<Schema> } {
  return { 200: json(schema, description) };
}

export function created<Schema>(schema: Schema, description: string): { 201: Json<Schema> } {
  return { 201: json(schema, description) };
}
