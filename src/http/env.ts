import type { MatchObject } from "../live/match-object.ts";
import type { RawSettings } from "../platform/settings.ts";

export interface Env extends RawSettings {
  readonly DB: D1Database;
  readonly MATCHES: DurableObjectNamespace<MatchObject>;
  readonly START_LIMIT: RateLimit;
  readonly CLAIM_LIMIT: RateLimit;
  readonly ADMIN_TOKEN?: string;
}

/** What Hono's context carries. */
export interface AppEnv {
  Bindings: Env;
  Variables: { isPage?: true };
}
