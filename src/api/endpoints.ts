import type { z } from "@hono/zod-openapi";
import type * as adminEvents from "./admin-events.ts";
import type * as adminMatches from "./admin-matches.ts";
import type * as adminPlayers from "./admin-players.ts";
import type * as adminServer from "./admin-server.ts";
import type * as events from "./events.ts";
import type * as handIns from "./hand-ins.ts";
import type * as leaderboard from "./leaderboard.ts";
import type * as matches from "./matches.ts";
import type * as players from "./players.ts";

// Each route's types under a name such as "GET /matches/{id}". There are only types here, so a
// client is checked against the schemas without carrying zod.

type Declared = typeof adminEvents &
  typeof adminMatches &
  typeof adminPlayers &
  typeof adminServer &
  typeof events &
  typeof handIns &
  typeof leaderboard &
  typeof matches &
  typeof players;

type Route = Extract<Declared[keyof Declared], { method: string; path: string }>;

type Routes = { [Each in Route as `${Uppercase<Each["method"]>} ${Each["path"]}`]: Each };

export type Endpoint = keyof Routes;

type Json<Part> = Part extends { content: { "application/json": { schema: infer Schema } } }
  ? z.output<Schema>
  : never;

type Unchanged<Body> = {
  readonly [Field in keyof Body]: Body[Field] | Readonly<Extract<Body[Field], unknown[]>>;
};

export type Reply<Name extends Endpoint> = Routes[Name]["responses"] extends
  | { 200: infer Success }
  | { 201: infer Success }
  ? Json<Success>
  : never;

export type Input<Name extends Endpoint> = (Routes[Name] extends {
  request: { params: infer Params };
}
  ? { readonly params: z.output<Params> }
  : unknown) &
  (Routes[Name] extends { request: { query: infer Query } }
    ? { readonly query?: Partial<z.output<Query>> }
    : unknown) &
  (Routes[Name] extends { request: { body: infer Body } }
    ? { readonly body: Unchanged<Json<Body>> }
    : unknown);

export type PagedEndpoint = {
  [Name in Endpoint]: Reply<Name> extends { next: string | null } ? Name : never;
}[Endpoint];
