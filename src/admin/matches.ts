import type { ApiClient } from "../api/client.ts";
import type { Reply } from "../api/endpoints.ts";
import { formatScore, plural } from "../game/rules/words.ts";
import type { Operation } from "./operation.ts";

type Matches = Reply<"GET /players/{name}/matches">["matches"];

const query = { limit: 200 };

/** An entrant's matches that still count in an event, newest first. */
export async function listEntry(api: ApiClient, slug: string, name: string): Promise<Matches> {
  const entry = [];
  for await (const page of api.pages("GET /players/{name}/matches", { params: { name }, query })) {
    entry.push(...page.matches.filter(({ event, voidReason }) => event === slug && !voidReason));
  }
  return entry;
}

const list: Operation = {
  command: "matches",
  summary: "list a player's latest matches, live ones too",
  fields: ["name"],
  async run({ api, table }, { name }) {
    const { matches } = await api.call("GET /players/{name}/matches", { params: { name }, query });
    const rows = matches.map((match) => [
      match.id,
      match.startedAt,
      match.event ?? (match.practice ? "(practice)" : "(ladder)"),
      match.voidReason === null ? match.status : `${match.status}, voided`,
      String(match.games),
      formatScore(match.mean),
      formatScore(match.skill),
    ]);
    table([["id", "started", "event", "status", "games", "mean", "skill"], ...rows], [0, 1, 2, 3]);
  },
};

const voidMatch: Operation = {
  command: "void",
  summary: "take a match out of the standings and return its event slots",
  fields: ["id", "reason"],
  async run({ api, say }, { id, reason }) {
    const input = { params: { id }, body: { reason } };
    const { player, games } = await api.call("POST /admin/matches/{id}/void", input);
    say(`Voided ${id}: ${plural(games, "game")} of ${player}.`);
  },
};

const voidEntry: Operation = {
  command: "void-entry",
  summary: "void all of an entrant's matches in an event, so that it can play again",
  fields: ["slug", "name", "reason"],
  asks: true,
  async run({ api, confirm, progress, say }, { slug, name, reason }) {
    const entry = await listEntry(api, slug, name);
    if (entry.length === 0) throw new Error(`${name} has no match in ${slug} that still counts`);
    const games = entry.reduce((sum, match) => sum + match.games, 0);
    const what = `${plural(games, "game")} of ${name}`;
    await confirm(`Void ${what} in ${slug}? This cannot be undone.`);
    for (const [done, { id }] of entry.entries()) {
      progress(done, entry.length, "matches");
      await api.call("POST /admin/matches/{id}/void", { params: { id }, body: { reason } });
    }
    say(`Voided ${what}, which can play them again while ${slug} is open.`);
  },
};

const correctVoid: Operation = {
  command: "correct-void",
  summary: "replace the reason that a void gave",
  fields: ["id", "reason"],
  async run({ api, say }, { id, reason }) {
    await api.call("PATCH /admin/matches/{id}", { params: { id }, body: { voidReason: reason } });
    say(`The void of ${id} has its new reason.`);
  },
};

export const MATCH_OPERATIONS: readonly Operation[] = [list, voidMatch, voidEntry, correctVoid];
