import { z } from "@hono/zod-openapi";
import { ERROR_CODES, type ErrorCode } from "../game/rules/refusal.ts";

// The pieces that every route is declared with.

interface Json<Schema> {
  content: { "application/json": { schema: Schema } };
}

export const ErrorReply = z
  .object({
    error: z.object({
      code: z.enum(ERROR_CODES),
      message: z.string().describe("What is wrong and what to do"),
    }),
  })
  .openapi("Error");
export type ErrorReply = z.infer<typeof ErrorReply>;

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

type Security = Record<string, string[]>[];

export const KEY_OR_ADMIN: Security = [{ key: [] }, { admin: [] }];
export const ANYBODY: Security = [{}, ...KEY_OR_ADMIN];
export const FOR_ORGANIZER = { tags: ["Organizer"], security: [{ admin: [] }] };
