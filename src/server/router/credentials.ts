import type { Context, MiddlewareHandler } from "hono";
import { Refusal } from "../../game/rules/refusal.ts";
import { sha256 } from "../hash.ts";
import { keyRequired, wrongKey } from "../history/admission.ts";
import { hashKey } from "../history/keys.ts";
import type { Player } from "../history/players.ts";
import type { AppEnv } from "./env.ts";

export function bearerToken(c: Context): string | undefined {
  const header = c.req.header("Authorization")?.trim();
  if (!header) return undefined;
  if (!/^Bearer(\s|$)/i.test(header)) {
    throw new Refusal("wrong_key", 'the header must read "Authorization: Bearer KEY"');
  }
  // An unset shell variable leaves a bare "Bearer", which is no key at all.
  return header.slice("Bearer".length).trim() || undefined;
}

export async function requireKey(c: Context, player: Player): Promise<void> {
  const key = bearerToken(c);
  if (!key && player.keyHash) throw keyRequired(player.name);
  if (!key) {
    throw new Refusal("key_required", `this needs a key, and nobody has claimed ${player.name}`);
  }
  if ((await hashKey(key)) !== player.keyHash) throw wrongKey(player.name);
}

export async function isAdmin(c: Context<AppEnv>): Promise<boolean> {
  const [given, expected] = [bearerToken(c), adminToken(c)];
  if (!given || !expected) return false;
  // Digests have equal lengths, so the comparison does not even leak the token's length.
  return crypto.subtle.timingSafeEqual(await sha256(given), await sha256(expected));
}

export const adminOnly: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (!adminToken(c)) {
    throw new Refusal("not_found", "the organizer's routes are off until ADMIN_TOKEN is set");
  }
  if (!bearerToken(c)) {
    throw new Refusal("key_required", 'send the admin token as "Authorization: Bearer TOKEN"');
  }
  if (!(await isAdmin(c))) throw new Refusal("wrong_key", "this is not the admin token");
  return next();
};

function adminToken(c: Context<AppEnv>): string {
  return String(c.env.ADMIN_TOKEN ?? "").trim();
}
