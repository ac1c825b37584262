import { OpenAPIHono, z } from "@hono/zod-openapi";
import type { Env } from "hono";
import { Refusal } from "../../game/rules/refusal.ts";
import { acceptJson } from "./body.ts";
import { methodNotAllowed } from "./errors.ts";

/** A router for routes of the contract, which refuses what their schemas do not accept. */
export function contractRouter<E extends Env>(): OpenAPIHono<E> {
  return new OpenAPIHono<E>({
    defaultHook: (result) => {
      const [issue] = result.success ? [] : result.error.issues;
      if (issue) throw new Refusal("invalid_request", describeIssue(issue));
    },
  });
}

/** Serves such routers under /api/v1, and names the right method to whoever uses another. */
export function mountApi<E extends Env>(
  app: OpenAPIHono<E>,
  routers: readonly OpenAPIHono<E>[],
): void {
  const declared = routers
    .flatMap(({ openAPIRegistry }) => openAPIRegistry.definitions)
    .filter((definition) => definition.type === "route")
    .map(({ route }) => ({ ...route, path: `/api/v1${route.path.replace(/\{(\w+)\}/g, ":$1")}` }));

  for (const { method, path, request } of declared) {
    if (request?.body) app.on(method, path, acceptJson);
  }
  for (const router of routers) app.route("/api/v1", router);
  for (const path of new Set(declared.map(({ path }) => path))) {
    const methods = declared
      .filter((route) => route.path === path)
      .map(({ method }) => method.toUpperCase());
    app.all(path, (c) => {
      throw methodNotAllowed(c, methods);
    });
  }
}

function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.code === "unrecognized_keys") {
    return `unknown field ${JSON.stringify(issue.keys[0]?.slice(0, 40))}; check its spelling`;
  }
  const place = z.core.toDotPath(issue.path) || "the body";
  if (issue.message.endsWith("received undefined")) return `${place} is missing`;
  return `${place}: ${issue.message}`;
}
