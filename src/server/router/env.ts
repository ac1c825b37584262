import type { RawSettings } from "../../api/settings.ts";
import type { AudienceEnv } from "../audience/announce.ts";
import type { ChoresEnv } from "../live/chores-object.ts";

export interface Env extends RawSettings, ChoresEnv, AudienceEnv {
  readonly START_LIMIT: RateLimit;
  readonly CLAIM_LIMIT: RateLimit;
  readonly ADMIN_TOKEN?: string;
}

/** What Hono's context carries. */
export interface AppEnv {
  Bindings: Env;
  Variables: { isPage?: true };
}
