import { checkServer } from "../../check/check.ts";
import { fetchFor } from "../../hosting/fetch.ts";
import { note } from "../../terminal/output.ts";
import { type AdminOptions, adminSubcommand, findServer } from "./subcommand.ts";

export const checkCommand = adminSubcommand(
  "check",
  "try a running server from end to end with practice games, and name what is wrong",
  "check --url https://mastermind.example.workers.dev",
).action(async (options: AdminOptions) => {
  process.once("SIGINT", () => {
    note("Finishing first, so that no test player is left behind. Ctrl-C again stops at once.");
  });
  const { url, token, direct } = await findServer(options);
  await checkServer({ url, token, fetch: fetchFor(url, { direct }), say: console.log });
});
