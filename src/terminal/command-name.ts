import { relative } from "node:path";

/** How the user started the command, for hints that they can paste. */
export const COMMAND = commandName();

// Only where npm has found this package: anywhere else, npx would fetch another of the same name.
function commandName(): string {
  const { npm_lifecycle_event: npmScript = "" } = process.env;
  const script = process.argv[1] ?? "";
  if (["npx", "start", "mastermind", "deploy"].includes(npmScript)) return "npx mastermind";
  if (!/\.m?js$/.test(script) || /node_modules/.test(script)) return "mastermind";
  const path = relative(".", script);
  return `node ${/^[\w./\\-]+$/.test(path) ? path : `"${path}"`}`;
}
