import type { Desk } from "./desk.ts";

export type Field = "slug" | "name" | "newName" | "id" | "reason";

/** One thing that an organizer looks up or puts right. The command and the page offer each. */
export interface Operation {
  /** What follows `mastermind admin`. */
  readonly command: string;
  readonly summary: string;
  readonly fields: readonly Field[];
  /** It destroys something, so it asks first. */
  readonly asks?: true;
  run(desk: Desk, values: Readonly<Record<Field, string>>): Promise<void>;
}
