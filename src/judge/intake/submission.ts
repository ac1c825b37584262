import type { HandedIn } from "../../grading/matching/claim.ts";
import type { FileItem, Item } from "./items.ts";

/** One student's work, or one group's. */
export interface Submission extends HandedIn {
  /** A lone file, or a folder of all its files under the names that the student gave them. */
  readonly open: () => Item | Promise<Item>;
  /** The `.dialect` file that lies beside a lone file. */
  readonly dialect?: FileItem;
  readonly notes?: readonly string[];
}

/** What a service's download holds, and what else lay in it. */
export interface Download {
  readonly submissions: Submission[];
  readonly rest: Item[];
}
