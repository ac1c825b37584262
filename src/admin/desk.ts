import type { ApiClient } from "../api/client.ts";

/** Where the organizer works: a terminal, or the organizer's page. */
export interface Desk {
  /** It carries the admin token. */
  readonly api: ApiClient;
  /** Whether a person is there to answer. */
  readonly canAsk: boolean;
  /** Returns only if the organizer agrees. */
  confirm(question: string): Promise<void>;
  say(line: string): void;
  /** The first row is the headings. Columns that are not `textColumns` hold numbers. */
  table(rows: readonly string[][], textColumns: readonly number[]): void;
  progress(done: number, total: number, what: string): void;
}
