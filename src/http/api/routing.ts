import { OpenAPIHono, z } from "@hono/zod-openapi";
import { type ErrorCode, Refusal, STATUS_OF } from "../../rules/refusal.ts";
import type { AppEnv } from "../env.ts";
import { acceptJson } from "./body.ts";

// The pieces that every route of the API is declared with.

export function newRouter(): OpenAPIHono<AppEnv> {
  return new OpenAPIHono<AppEnv>({
    defaultHook: (result) => {
      const [issue] = result.success ? [] : result.error.issues;
      if (issue) throw new Refusal("invalid_request", describeIssue(issue));
    },
  });
}

interface Json<Schema> {
  content: { "application/json": { schema: Schema } };
}

const ErrorReply = z
  .object({
    error: z.object({
      code: z.enum(Object.keys(STATUS_OF) as ErrorCode[]),
      message: z.string().describe("What is wrong and what to do"),
    }),
  })
  .openapi("Error");

export function json<Schema extends z.ZodType>(
  schema: Schema,
  description: string,
): Json<Schema> & { description: string } {
  return { description, content: { "application/json": { schema } } };
}

export function refusals(...codes: ErrorCode[]): { default: { description: string } } {
  return { default: json(ErrorReply, ["invalid_request", ...codes, "unavailable"].join(", ")) };
}

export function body<Schema extends z.ZodType>(
  schema: Schema,
): { body: Json<Schema> & { required: true } } {
  return { body: { required: true, content: { "application/json": { schema } } } };
}

/** Every route that declares a `body` takes this as its middleware. */
export const withBody = [acceptJson];

export const OPTIONAL_KEY: Record<string, string[]>[] = [{}, { key: [] }];
export const FOR_ORGANIZER = { tags: ["Organizer"], security: [{ admin: [] }] };

/** The length is checked first, so that an endless list is refused without reading its items. */
export function strings(max: number): z.ZodType<string[]> {
  return z
    .array(z.unknown())
    .max(max)
    .pipe(z.array(z.string()))
    .openapi({ type: "array", maxItems: max, items: { type: "string" } });
}

export function pageQuery(
  fallback: number,
  max: number,
): { limit: z.ZodType<number>; cursor: z.ZodOptional<z.ZodString> } {
  return {
    limit: z.coerce.number().int().min(1).max(max).default(fallback).describe("Rows a page"),
    cursor: z.string().optional().describe("The `next` of the page before"),
  };
}

export const Next = z.string().nullable().describe("The next page's cursor; null on the last page");

function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.code === "unrecognized_keys") {
    return `unknown field ${JSON.stringify(issue.keys[0]?.slice(0, 40))}; check its spelling`;
  }
  const place = z.core.toDotPath(issue.path) || "the body";
  if (issue.message.endsWith("received undefined")) return `${place} is missing`;
  return `${place}: ${issue.message}`;
}
