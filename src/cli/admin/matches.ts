import type { Command } from "commander";
import { parseId, parseName } from "../../rules/identifiers.ts";
import { formatScore, plural } from "../../rules/words.ts";
import { formatTable } from "../../terminal/output.ts";
import { checked } from "../options.ts";
import { type AdminOptions, adminSubcommand, connectAdmin } from "./subcommand.ts";

type ReasonOptions = AdminOptions & { readonly reason: string };

const list = adminSubcommand(
  "matches",
  "list a player's latest matches, live ones too",
  "matches MyBot",
)
  .argument("<name>", "the player", checked(parseName))
  .action(async (name: string, options: AdminOptions) => {
    const api = await connectAdmin(options);
    const { matches } = await api.call("GET /players/{name}/matches", {
      params: { name },
      query: { limit: 200 },
    });
    const rows = matches.map((match) => [
      match.id,
      match.startedAt,
      match.event ?? (match.practice ? "(practice)" : "(ladder)"),
      match.voidReason === null ? match.status : `${match.status}, voided`,
      String(match.games),
      formatScore(match.mean),
      formatScore(match.skill),
    ]);
    const head = ["id", "started", "event", "status", "games", "mean", "skill"];
    console.log(formatTable([head, ...rows], [0, 1, 2, 3]));
  });

function withReason(name: string, description: string): Command {
  return adminSubcommand(name, description, `${name} AHVEDJ34 --reason "Power cut in the lab"`)
    .argument("<id>", "the match", checked(parseId))
    .requiredOption("--reason <text>", "why; everyone can read it");
}

const voidMatch = withReason(
  "void",
  "take a match out of the standings and return its event slots",
).action(async (id: string, options: ReasonOptions) => {
  const api = await connectAdmin(options);
  const { player, games } = await api.call("POST /admin/matches/{id}/void", {
    params: { id },
    body: { reason: options.reason },
  });
  console.log(`Voided ${id}: ${plural(games, "game")} of ${player}.`);
});

const correctVoid = withReason("correct-void", "replace the reason that a void gave").action(
  async (id: string, options: ReasonOptions) => {
    const api = await connectAdmin(options);
    await api.call("PATCH /admin/matches/{id}", {
      params: { id },
      body: { voidReason: options.reason },
    });
    console.log(`The void of ${id} has its new reason.`);
  },
);

export const matchCommands: readonly Command[] = [list, voidMatch, correctVoid];
