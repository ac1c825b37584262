import { homedir } from "node:os";
import { join } from "node:path";

/** Where the command keeps its notes between runs. */
export const STATE_FOLDER = join(
  process.env.XDG_STATE_HOME || join(homedir(), ".local/state"),
  "mastermind",
);
