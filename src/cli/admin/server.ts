import type { Command } from "commander";
import { sweepUntilDone } from "../../admin/sweep.ts";
import type { Spending } from "../../api/admin-server.ts";
import { plural, withCommas } from "../../game/rules/words.ts";
import { confirm } from "../../terminal/confirm.ts";
import { formatTable, showProgress } from "../../terminal/output.ts";
import { type AdminOptions, adminSubcommand, connectAdmin, yesOption } from "./subcommand.ts";

const newTerm = adminSubcommand(
  "new-term",
  "empty every ladder; players, keys, history and events stay",
  "new-term",
)
  .addOption(yesOption())
  .action(async (options: AdminOptions) => {
    const api = await connectAdmin(options);
    await confirm(
      `Empty every ladder of ${api.url}? The games stay in history, but never count on a ladder again.`,
      options.yes,
    );
    const { players } = await api.call("POST /admin/ladder/restart", {});
    console.log(`A new term has begun for ${plural(players, "player")}. Every ladder is empty.`);
  });

const spending = adminSubcommand("spending", "show who spent today's budget", "spending").action(
  async (options: AdminOptions) => {
    const api = await connectAdmin(options);
    console.log(describeSpending(await api.call("GET /admin/spending", {})));
  },
);

const settings = adminSubcommand(
  "settings",
  "show the settings that the server runs with",
  "settings",
).action(async (options: AdminOptions) => {
  const api = await connectAdmin(options);
  // Not repeated: a bad setting answers 503, and waiting will not mend it.
  const reply = await api.call("GET /admin/settings", { repeatable: false });
  for (const [name, value] of Object.entries(reply)) {
    console.log(`${name.replace(/[A-Z]/g, "_$&").toUpperCase()}=${value}`);
  }
});

const sweep = adminSubcommand(
  "sweep",
  "settle overdue matches now, as the server does by itself from time to time",
  "sweep",
).action(async (options: AdminOptions) => {
  const api = await connectAdmin(options);
  await sweepUntilDone(
    { api, progress: showProgress },
    (await api.call("POST /admin/sweep", {})).pending,
  );
  console.log("No match is waiting to be settled.");
});

function describeSpending(today: Spending): string {
  if (today.dailyBudget === 0) return "The daily budget is off.";
  const table = (who: string, share: number, rows: [string, number][]): string[] => {
    const cells = rows.map(([name, spent]) => [name, withCommas(spent)]);
    return rows.length > 0
      ? [formatTable([[who, `spent of ${withCommas(share)}`], ...cells], [0])]
      : [];
  };
  return [
    `${today.day} (UTC): ${withCommas(today.spent)} of ${plural(today.dailyBudget, "unit")} spent, ${withCommas(today.issuedSpent)} by issued keys.`,
    ...table(
      "player",
      today.playerShare,
      today.players.map(({ name, spent }) => [name, spent]),
    ),
    ...table(
      "address",
      today.addressShare,
      today.addresses.map(({ address, spent }) => [address, spent]),
    ),
  ].join("\n\n");
}

export const serverCommands: readonly Command[] = [newTerm, spending, settings, sweep];
