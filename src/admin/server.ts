import { plural, withCommas } from "../game/rules/words.ts";
import type { Operation } from "./operation.ts";
import { sweepUntilDone } from "./sweep.ts";

/** Such as DAILY_BUDGET, for the API's dailyBudget. */
export function settingName(field: string): string {
  return field.replace(/[A-Z]/g, "_$&").toUpperCase();
}

const newTerm: Operation = {
  command: "new-term",
  summary: "empty every ladder; players, keys, history and events stay",
  fields: [],
  asks: true,
  async run({ api, confirm, say }) {
    await confirm(
      `Empty every ladder of ${api.url}? The games stay in history, but never count on a ladder again.`,
    );
    const { players } = await api.call("POST /admin/ladder/restart", {});
    say(`A new term has begun for ${plural(players, "player")}. Every ladder is empty.`);
  },
};

const spending: Operation = {
  command: "spending",
  summary: "show who spent today's budget",
  fields: [],
  async run({ api, say, table }) {
    const { day, dailyBudget, spent, issuedSpent, ...today } = await api.call(
      "GET /admin/spending",
      {},
    );
    if (dailyBudget === 0) return say("The daily budget is off.");
    say(
      `${day} (UTC): ${withCommas(spent)} of ${plural(dailyBudget, "unit")} spent, ${withCommas(issuedSpent)} by issued keys.`,
    );
    const show = (who: string, share: number, rows: string[][]): void => {
      if (rows.length > 0) table([[who, `spent of ${withCommas(share)}`], ...rows], [0]);
    };
    show(
      "player",
      today.playerShare,
      today.players.map((row) => [row.name, withCommas(row.spent)]),
    );
    show(
      "address",
      today.addressShare,
      today.addresses.map((row) => [row.address, withCommas(row.spent)]),
    );
  },
};

const settings: Operation = {
  command: "settings",
  summary: "show the settings that the server runs with",
  fields: [],
  async run({ api, say }) {
    // Not repeated: a bad setting answers 503, and waiting will not mend it.
    const reply = await api.call("GET /admin/settings", { repeatable: false });
    for (const [field, value] of Object.entries(reply)) say(`${settingName(field)}=${value}`);
  },
};

const sweep: Operation = {
  command: "sweep",
  summary: "settle overdue matches now, as the server does by itself from time to time",
  fields: [],
  async run(desk) {
    await sweepUntilDone(desk, (await desk.api.call("POST /admin/sweep", {})).pending);
    desk.say("No match is waiting to be settled.");
  },
};

export const SERVER_OPERATIONS: readonly Operation[] = [newTerm, spending, settings, sweep];
