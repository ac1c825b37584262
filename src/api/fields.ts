import { z } from "@hono/zod-openapi";
import { MAX_ENTRANTS } from "../game/rules/events.ts";
import { NAME_ADVICE, parseName, parseNames, parseSlug } from "../game/rules/identifiers.ts";
import { GAME_STATUSES, MATCH_STATUSES } from "../game/rules/match.ts";
import { MEASURES } from "../game/rules/measures.ts";
import { parseVariant, VARIANT_CHOICES } from "../game/rules/variants.ts";

// Fields that several routes share.

export const Name = z
  .string()
  .describe(`1 to 64 ASCII letters and digits. ${NAME_ADVICE}`)
  .openapi({ example: "MazingerZ" });
export const Id = z.string().describe("8 letters and digits").openapi({ example: "AHVEDJ34" });
export const Slug = z.string().describe("An event's name").openapi({ example: "final" });
export const Variant = z.string().describe(VARIANT_CHOICES).openapi({ example: "digits" });
export const Sha256 = z.string().describe("Of a hand-in's source as UTF-8, in hex");
export const MeasureChoice = z.string().openapi({ enum: [...MEASURES], example: "skill" });
export const Measure = z.enum(MEASURES);
export const Time = z.string().openapi({ format: "date-time" });
export const Next = z.string().nullable().describe("The next page's cursor; null on the last page");
export const Pending = z
  .int()
  .describe("Live matches that have yet to hear of a change. A sweep tells them");

// As a caller sends them. The rules parse them, and throw their own refusals.
export const NameChoice = Name.overwrite((text) => parseName(text));
export const SlugChoice = Slug.overwrite((text) => parseSlug(text, "slug"));
export const VariantChoice = Variant.overwrite(parseVariant);

export const Feedback = z
  .object({
    right: z.int().describe("Symbols in the right position"),
    wrong: z.int().describe("Further symbols present elsewhere"),
    pegs: z.string().optional().describe("In `colors`, one of R, W and _ per position"),
  })
  .openapi("Feedback");

export const moveFields = { guess: z.string(), ...Feedback.shape };

export const gameFields = {
  number: z.int().describe("Its place in the match, from 1"),
  status: z.enum(GAME_STATUSES),
  secret: z.string().nullable().describe("Null while the game is live"),
  score: z.int().nullable(),
  elapsedMs: z.int().nullable(),
  luck: z
    .number()
    .nullable()
    .describe("Guesses that luck saved. Null for a chosen secret, and until history has the match"),
};

export const matchFields = {
  id: Id,
  variant: Variant,
  event: z.string().nullable(),
  practice: z.boolean(),
  status: z.enum(MATCH_STATUSES),
  games: z.int(),
  startedAt: Time,
  expiresAt: Time,
  endedAt: Time.nullable(),
  sha256: Sha256.nullable().describe("Of the hand-in that played, if one did"),
};

export const scoreFields = {
  games: z.int().describe("Ended games that count"),
  wins: z.int(),
  mean: z.number().describe("The mean score; lower is better"),
  low: z.number().nullable().describe("The lower end of the mean's 95% interval"),
  high: z.number().nullable().describe("The upper end; both are null under two games"),
  meanMs: z.number().nullable().describe("The mean length of a game, which never ranks"),
  provisional: z.boolean(),
  skill: z.number().describe("The mean score with the luck taken out; lower is better"),
  skillLow: z.number().nullable().describe("The lower end of skill's 95% interval"),
  skillHigh: z.number().nullable().describe("The upper end; both are null under two games"),
  tooLucky: z.boolean().describe("Its luck is beyond chance, as if it had seen the secrets"),
  exact: z.boolean().describe("The mean and skill are its score over every secret"),
};

/** The length is checked first, so that an endless list is refused without reading its items. */
export function strings(max: number): z.ZodType<string[]> {
  return z
    .array(z.unknown())
    .max(max)
    .pipe(z.array(z.string()))
    .openapi({ type: "array", maxItems: max, items: { type: "string" } });
}

export function names(label: string): z.ZodType<string[]> {
  return strings(MAX_ENTRANTS)
    .overwrite((texts) => parseNames(texts, label))
    .openapi({ example: ["MazingerZ"] });
}

export function pageFields(
  fallback: number,
  max: number,
): { limit: z.ZodType<number>; cursor: z.ZodOptional<z.ZodString> } {
  return {
    limit: z.coerce.number().int().min(1).max(max).default(fallback).describe("Rows a page"),
    cursor: z.string().optional().describe("The `next` of the page before"),
  };
}
