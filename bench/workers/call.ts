import type { ExecutionContext } from "hono";
import worker from "../../src/index.ts";
import type { Env } from "../../src/server/router/env.ts";

export interface Call {
  readonly path: string;
  readonly body?: unknown;
}

/** Makes a request of the real server, inside this isolate. */
export async function call(env: Env, ctx: ExecutionContext, { path, body }: Call): Promise<void> {
  const headers = { Authorization: `Bearer ${env.ADMIN_TOKEN}` };
  const init = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const request = new Request(
    `http://localhost${path}`,
    path.includes("admin") ? { ...init, headers } : init,
  );
  const response = await worker.fetch(request, env, ctx);
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
}
