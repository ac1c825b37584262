import { type Command, Option } from "commander";
import { parseId, parseName, parseSlug } from "../../game/rules/identifiers.ts";
import { formatScore, plural } from "../../game/rules/words.ts";
import { confirm } from "../../terminal/confirm.ts";
import { Failure } from "../../terminal/failure.ts";
import { clearProgress, formatTable, showProgress } from "../../terminal/output.ts";
import { checked } from "../options.ts";
import { type AdminOptions, adminSubcommand, connectAdmin, yesOption } from "./subcommand.ts";

type ReasonOptions = AdminOptions & { readonly reason: string };

const PAGE = 200;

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
      query: { limit: PAGE },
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
    .addOption(reasonOption());
}

function reasonOption(): Option {
  return new Option("--reason <text>", "why; everyone can read it").makeOptionMandatory();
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

const voidEntry = adminSubcommand(
  "void-entry",
  "void all of an entrant's matches in an event, so that it can play again",
  'void-entry final MyBot --reason "Started the wrong program"',
)
  .argument("<slug>", "the event", checked(parseSlug))
  .argument("<name>", "the entrant", checked(parseName))
  .addOption(reasonOption())
  .addOption(yesOption())
  .action(async (slug: string, name: string, options: ReasonOptions) => {
    const api = await connectAdmin(options);
    const entry = [];
    const input = { params: { name }, query: { limit: PAGE } };
    for await (const { matches } of api.pages("GET /players/{name}/matches", input)) {
      entry.push(...matches.filter((match) => match.event === slug && match.voidReason === null));
    }
    if (entry.length === 0) throw new Failure(`${name} has no match in ${slug} that still counts`);

    const games = plural(
      entry.reduce((sum, match) => sum + match.games, 0),
      "game",
    );
    await confirm(`Void ${games} of ${name} in ${slug}? This cannot be undone.`, options.yes);
    for (const [done, { id }] of entry.entries()) {
      showProgress(done, entry.length, "matches");
      await api.call("POST /admin/matches/{id}/void", {
        params: { id },
        body: { reason: options.reason },
      });
    }
    clearProgress();
    console.log(`Voided ${games} of ${name}, which can play them again while ${slug} is open.`);
  });

export const matchCommands: readonly Command[] = [list, voidMatch, voidEntry, correctVoid];
