// The real server with instruments under /probe, for the benchmarks and the soak. Never deployed.
import { Hono } from "hono";
import worker, { MatchObject as RealMatchObject } from "../../src/index.ts";
import type { StartRequest } from "../../src/server/live/deal.ts";
import type { Env } from "../../src/server/router/env.ts";
import { countRows, tapD1 } from "../../test/support/d1-tap.ts";
import { seedHistory } from "../../test/support/seed-history.ts";
import { type Call, call } from "./call.ts";
import { dealt } from "./known-secrets.ts";
import { timeWith, timeWithoutWaiting } from "./replay.ts";

export { AudienceObject, ChoresObject } from "../../src/index.ts";

interface ProbeEnv extends Env {
  /** Ranked games are dealt these, with commas between, so that a client can win on a set turn. */
  readonly KNOWN_SECRETS?: string;
}

export class MatchObject extends RealMatchObject {
  override start(
    id: string,
    token: string,
    request: StartRequest,
  ): ReturnType<RealMatchObject["start"]> {
    const known = (this.env as ProbeEnv).KNOWN_SECRETS;
    const secrets = request.secrets ?? (known ? dealt(known.split(","), id, request.games) : null);
    return super.start(id, token, { ...request, secrets });
  }

  storedBytes(): number {
    return JSON.stringify([...this.ctx.storage.kv.list()]).length;
  }
}

let untap = (): void => undefined;

function setFault(db: D1Database, fault: string): void {
  untap();
  untap = tapD1(db, async (send, statements) => {
    if (fault === "down") throw new Error("D1 is down");
    // The bug that the soak exists to catch: a write that is reported done and never happens.
    if (
      fault === "lose-archives" &&
      statements.at(-1)?.startsWith('update "matches" set "status"')
    ) {
      return statements.map(() => ({
        results: { columns: ["player"], rows: [["Bot0"]] },
        meta: { rows_read: 0, rows_written: 0 },
      }));
    }
    const replies = await send();
    if (fault === "lose-replies") throw new Error("D1's reply was lost");
    return replies;
  });
}

const probe = new Hono<{ Bindings: ProbeEnv }>()
  .basePath("/probe")
  .post("/sql", async (c) => c.json((await c.env.DB.prepare(await c.req.json()).all()).results))
  .post("/fault", async (c) => c.json(setFault(c.env.DB, await c.req.json()) ?? null))
  .post("/seed", async (c) => {
    const [from, to] = await c.req.json<[number, number]>();
    await seedHistory(c.env.DB, from, to);
    return c.json((await c.env.DB.prepare("SELECT 1").run()).meta.size_after);
  })
  .post("/rows", async (c) =>
    c.json(await countRows(c.env.DB, async () => call(c.env, c.executionCtx, await c.req.json()))),
  )
  .post("/cpu", async (c) => {
    const request = await c.req.json<Call>();
    return c.json(await timeWithoutWaiting(c.env, (env) => call(env, c.executionCtx, request), 21));
  })
  .post("/answers", async (c) => {
    const request = await c.req.json<Call>();
    const answers: string[] = [];
    await timeWith(answers, c.env, (env) => call(env, c.executionCtx, request));
    return c.json(answers);
  })
  .post("/stored", async (c) => {
    const objects = c.env.MATCHES as unknown as DurableObjectNamespace<MatchObject>;
    return c.json(await objects.getByName(await c.req.json()).storedBytes());
  })
  .onError((error, c) => c.text(String(error), 500));

export default {
  fetch: (request, env, ctx) =>
    (request.url.includes("/probe/") ? probe : worker).fetch(request, env, ctx),
  scheduled: worker.scheduled,
} satisfies ExportedHandler<ProbeEnv>;
