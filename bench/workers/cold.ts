// Times the real server on one request, twice, with storage's answers given. Never deployed.
import type { Env } from "../../src/server/router/env.ts";
import { type Call, call } from "./call.ts";
import { timeWith } from "./replay.ts";

export default {
  async fetch(request, env, ctx) {
    const { answers, ...asked } = await request.json<Call & { answers: string[] }>();
    const time = (): Promise<number> => timeWith(answers, env, (given) => call(given, ctx, asked));
    return Response.json([await time(), await time()]);
  },
} satisfies ExportedHandler<Env>;
