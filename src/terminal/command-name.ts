import { relative } from "node:path";

/** How the user started the command, for hints that they can paste. */
export const COMMAND = commandName();

function commandName(): string {
  const script = process.argv[1] ?? "";
  if (process.env.npm_lifecycle_event === "mastermind") return "npm run -s mastermind --";
  if (!script.endsWith(".mjs")) return "mastermind";
  const path = relative(".", script);
  return `node ${/^[\w./\\-]+$/.test(path) ? path : `"${path}"`}`;
}
