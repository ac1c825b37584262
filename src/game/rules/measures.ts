import { Refusal } from "./refusal.ts";

/** What a board can rank by: the plain mean score, or that mean with the luck taken out. */
export const MEASURES = ["mean", "skill"] as const;

export type Measure = (typeof MEASURES)[number];

export function parseMeasure(text: string): Measure {
  const wanted = text.trim().toLowerCase();
  const measure = MEASURES.find((name) => name === wanted);
  if (measure) return measure;
  throw new Refusal("invalid_request", `rankBy must be ${MEASURES.join(" or ")}`);
}
