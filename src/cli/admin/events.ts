import { Command } from "commander";
import { EVENT_OPERATIONS } from "../../admin/events.ts";
import { closeForHandIns, describeTerms } from "../../admin/terms.ts";
import type { EventChanges, PlannedEvent } from "../../api/admin-events.ts";
import { MAX_EVENT_GAMES } from "../../game/rules/events.ts";
import { parseSlug } from "../../game/rules/identifiers.ts";
import { MAX_MATCH_GAMES } from "../../game/rules/match.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import { columnOption, loadNames, rankByOption } from "../contest-options.ts";
import { checked, example, variantOption, wholeNumber } from "../options.ts";
import { commandFor } from "./operations.ts";
import { type AdminOptions, adminSubcommand, openDesk } from "./subcommand.ts";
import { parseTime, TIME_FORMS } from "./times.ts";

/** The lists of entrants are files. */
type TermOptions = AdminOptions &
  Omit<EventChanges, "entrants" | "addEntrants"> &
  Partial<Record<"opens" | "closes" | "entrants" | "addEntrants" | "column", string>>;

const FINAL = "--games 100 --entrants keys.csv --closes +1h";

function withTerms(verb: string, description: string, flags: string): Command {
  return adminSubcommand(verb, description, `event ${verb} final ${flags}`)
    .argument("<slug>", "the event's name", checked(parseSlug))
    .addOption(variantOption())
    .option("--games <number>", "games for each entrant", wholeNumber(1, MAX_EVENT_GAMES))
    .addOption(rankByOption("skill needs far fewer games"))
    .option("--takes-plain-starts", "count an entrant's plain newgame, as a new event does")
    .option("--no-takes-plain-starts", "count only starts that name the event")
    .option("--plays-hand-ins", "play what is handed in before --opens, on the organizer's page")
    .option("--min-match <number>", "the smallest start", wholeNumber(1, MAX_MATCH_GAMES))
    .option("--opens <time>", TIME_FORMS, (text) => parseTime(text))
    .option("--closes <time>", "in the same forms", (text) => parseTime(text))
    .option("--entrants <file>", "the whole list of names; each needs a key")
    .addOption(columnOption());
}

const create = withTerms(
  "create",
  "create an event; by default of the server's game, by skill, and open at once",
  FINAL,
).action(async (slug: string, options: TermOptions) => {
  const terms = toChanges(options);
  const opensAt =
    terms.opensAt ?? (terms.playsHandIns ? missing("--opens, as the deadline") : parseTime("now"));
  const body = {
    ...terms,
    slug,
    opensAt,
    games: terms.games ?? missing("--games"),
    closesAt:
      terms.closesAt ?? (terms.playsHandIns ? closeForHandIns(opensAt) : missing("--closes")),
    entrants: terms.entrants ?? missing("--entrants"),
  };
  const { api } = await openDesk(options);
  printTerms(await api.call("POST /admin/events", { body }));
  console.log(`Its page is ${api.url}/events/${slug}`);
});

const amend = withTerms(
  "amend",
  "change an event; once a game has started, only add entrants or close it later",
  "--closes +30m",
)
  .option("--add-entrants <file>", "names to add")
  .action(async (slug: string, options: TermOptions) => {
    const body = toChanges(options);
    const { api } = await openDesk(options);
    printTerms(await api.call("PATCH /admin/events/{slug}", { params: { slug }, body }));
  });

export const eventCommand = new Command("event")
  .description("create, amend, close, cancel or archive an event")
  .addHelpText("after", example(`mastermind admin event create final ${FINAL}`));
for (const command of [create, amend, ...EVENT_OPERATIONS.map(commandFor)]) {
  eventCommand.addCommand(command);
}

function toChanges(options: TermOptions): EventChanges {
  const { url: _, token: __, opens, closes, entrants, addEntrants, column, ...terms } = options;
  const namesIn = (file?: string): string[] | undefined =>
    file ? loadNames(file, column).rows.map(({ name }) => name) : undefined;
  const lists = { entrants: namesIn(entrants), addEntrants: namesIn(addEntrants) };
  return { ...terms, ...lists, opensAt: opens, closesAt: closes };
}

function missing(flag: string): never {
  throw new Failure(`a new event needs ${flag}`);
}

function printTerms(event: PlannedEvent): void {
  console.log(describeTerms(event).join("\n"));
  for (const warning of event.warnings) note(`warning: ${warning}`);
}
