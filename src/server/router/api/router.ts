import { OpenAPIHono, z } from "@hono/zod-openapi";
import { Refusal } from "../../../game/rules/refusal.ts";
import type { AppEnv } from "../env.ts";

/** A router for routes of the contract, which refuses what their schemas do not accept. */
export function newRouter(): OpenAPIHono<AppEnv> {
  return new OpenAPIHono<AppEnv>({
    defaultHook: (result) => {
      const [issue] = result.success ? [] : result.error.issues;
      if (issue) throw new Refusal("invalid_request", describeIssue(issue));
    },
  });
}

function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.code === "unrecognized_keys") {
    return `unknown field ${JSON.stringify(issue.keys[0]?.slice(0, 40))}; check its spelling`;
  }
  const place = z.core.toDotPath(issue.path) || "the body";
  if (issue.message.endsWith("received undefined")) return `${place} is missing`;
  return `${place}: ${issue.message}`;
}
