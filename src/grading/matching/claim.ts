import type { Directory } from "./directory.ts";

const MOST_NAMED = 5;

/** Who a service says handed something in. */
export interface Sender {
  readonly name: string;
  /** Moodle's participant number, or Canvas's ID. */
  readonly serviceId?: string;
  readonly number?: string;
  readonly address?: string;
}

/** All that tells whose a submission is. */
export interface HandedIn {
  readonly name: string;
  /** What it is called in the download, without a file's extension. */
  readonly stem: string;
  readonly isFolder: boolean;
  readonly service?: "moodle" | "canvas" | "gradescope";
  /** A group has several. Without a service there are none. */
  readonly senders: readonly Sender[];
  /** When it was handed in or else last changed, in milliseconds. */
  readonly time: number;
}

/** Its rows and what matched them, or why there is none. */
export type Claim =
  | { readonly rows: readonly number[]; readonly by: string; readonly sender?: Sender }
  | { readonly rows?: undefined; readonly question: string };

/** A wrong row is a mark on the wrong student, so it takes exactly one. */
export function oneOf(directory: Directory, found: readonly number[], by: string): Claim {
  const rows = [...new Set(found)];
  if (rows.length === 1) return { rows, by };
  if (rows.length === 0) return { question: "it holds no whole name or ID from the list" };
  const names = rows.slice(0, MOST_NAMED).map((row) => directory.describe(row));
  return { question: `it could be from ${names.join(" or ")}` };
}
