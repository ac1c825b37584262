import { note } from "../../terminal/output.ts";
import { checkServer } from "../check/check.ts";
import { fetchFor } from "../hosting/fetch.ts";
import { proxyFor } from "../hosting/proxy.ts";
import { type AdminOptions, adminSubcommand, findServer } from "./subcommand.ts";

export const checkCommand = adminSubcommand(
  "check",
  "try a running server from end to end with practice games, and name what is wrong",
  "check --url https://mastermind.example.workers.dev",
).action(async (options: AdminOptions) => {
  process.once("SIGINT", () => {
    note("Finishing first, so that no test player is left behind. Ctrl-C again stops at once.");
  });
  const { url, token, ...server } = await findServer(options);
  const direct = server.direct || !proxyFor(new URL(url), process.env);
  await checkServer({ url, token, direct, fetch: fetchFor(url, { direct }), say: console.log });
});
