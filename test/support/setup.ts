import { applyD1Migrations, reset } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeEach, vi } from "vitest";

beforeEach(() => applyD1Migrations(env.DB, env.MIGRATIONS));

afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  // reset() wipes only what is running, and a test that aborts every object stops D1's as well.
  await env.DB.prepare("SELECT 1").run();
  await reset();
});
