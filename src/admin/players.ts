import type { ListedPlayer } from "../api/admin-players.ts";
import type { ApiClient } from "../api/client.ts";
import type { Reply } from "../api/endpoints.ts";
import { plural, withCommas } from "../game/rules/words.ts";
import type { Desk } from "./desk.ts";
import type { Operation } from "./operation.ts";
import { sweepUntilDone } from "./sweep.ts";

export async function listPlayers(api: ApiClient): Promise<ListedPlayer[]> {
  const players = [];
  for await (const page of api.pages("GET /admin/players", {})) players.push(...page.players);
  return players;
}

export const showPlayers: Operation = {
  command: "players",
  summary: "list every player, hidden ones too",
  fields: [],
  async run({ api, say, table }) {
    const rows = (await listPlayers(api)).map((player) => [
      player.name,
      player.createdAt.slice(0, 10),
      player.issued ? "issued" : player.claimed ? "claimed" : "none",
      withCommas(player.games),
      withCommas(player.spentToday),
      player.hidden ? "hidden" : "",
    ]);
    if (rows.length === 0) return say("No players yet.");
    table([["name", "since", "key", "games", "spent today", ""], ...rows], [0, 1, 2, 5]);
  },
};

function visibility(command: string, summary: string, hidden: boolean): Operation {
  return {
    command,
    summary,
    fields: ["name"],
    async run({ api, say }, { name }) {
      await api.call("PATCH /admin/players/{name}", { params: { name }, body: { hidden } });
      say(`${name} is ${hidden ? "hidden" : "visible"}.`);
    },
  };
}

const rename: Operation = {
  command: "rename",
  summary: "rename a player in all of history; its key and its results stay",
  fields: ["name", "newName"],
  async run(desk, { name, newName }) {
    const reply = await desk.api.call("PATCH /admin/players/{name}", {
      params: { name },
      body: { name: newName },
      repeatable: false,
    });
    desk.say(`${name} is now ${reply.name}, with the same key. Its bot must use the new name.`);
    await finishRemovingName(desk, reply);
  },
};

const erase: Operation = {
  command: "erase",
  summary: "erase a player and its games, for good",
  fields: ["name"],
  asks: true,
  async run(desk, { name }) {
    const params = { name };
    // A mistyped name is refused here, before the question.
    await desk.api.call("GET /players/{name}/matches", { params, query: { limit: 1 } });
    await desk.confirm(
      `Erase ${name}, its key and all its games, in closed events too? This cannot be undone; rename keeps the results.`,
    );
    const reply = await desk.api.call("DELETE /admin/players/{name}", { params });
    desk.say(`Erased ${name} and its ${plural(reply.games, "game")}.`);
    await finishRemovingName(desk, reply);
  },
};

async function finishRemovingName(
  desk: Desk,
  { rows, mentions, pending }: Omit<Reply<"DELETE /admin/players/{name}">, "games">,
): Promise<void> {
  desk.say(`That wrote about ${plural(rows, "row")} of the database.`);
  desk.say("Backups and files made before now still hold the old name.");
  for (const { id, reason } of mentions) {
    desk.say(`So may the public reason for voiding ${id}, which correct-void changes: ${reason}`);
  }
  await sweepUntilDone(desk, pending);
}

export const PLAYER_OPERATIONS: readonly Operation[] = [
  visibility("hide", "hide a player everywhere, and stop its starts", true),
  visibility("unhide", "show a hidden player again", false),
  rename,
  erase,
  showPlayers,
];
