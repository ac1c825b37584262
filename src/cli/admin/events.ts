import { Command } from "commander";
import { loadNames } from "../../roster/names.ts";
import { type EventPlan, MAX_EVENT_GAMES } from "../../rules/events.ts";
import { parseSlug } from "../../rules/identifiers.ts";
import { MAX_MATCH_GAMES } from "../../rules/match.ts";
import { plural } from "../../rules/words.ts";
import { Failure } from "../../terminal/failure.ts";
import { checked, example, variantOption, wholeNumber } from "../options.ts";
import { type AdminOptions, adminApi, adminSubcommand } from "./subcommand.ts";
import { parseTime, TIME_FORMS } from "./times.ts";

interface EventOptions extends AdminOptions {
  readonly variant?: string;
  readonly games?: number;
  readonly minMatch?: number;
  readonly opens?: string;
  readonly closes?: string;
  readonly entrants?: string;
  readonly addEntrants?: string;
}

const CREATE =
  'event create final --games 1000 --entrants keys.csv --closes "2027-03-01 11:00 Europe/Madrid"';

function withTerms(command: Command): Command {
  return command
    .argument("<slug>", "the event's name", checked(parseSlug))
    .addOption(variantOption())
    .option("--games <number>", "games for each entrant", wholeNumber(1, MAX_EVENT_GAMES))
    .option("--min-match <number>", "the smallest start", wholeNumber(1, MAX_MATCH_GAMES))
    .option("--opens <time>", TIME_FORMS, (text) => parseTime(text))
    .option("--closes <time>", "in the same forms", (text) => parseTime(text))
    .option("--entrants <file>", "the whole list of names; each needs a key");
}

const create = withTerms(
  adminSubcommand("create", "create an event; by default of digits, and open at once", CREATE),
).action(async (slug: string, options: EventOptions) => {
  const missing = (["games", "closes", "entrants"] as const).find((flag) => !options[flag]);
  if (missing) throw new Failure(`a new event needs --${missing}`);
  const body = { slug, ...toBody({ variant: "digits", opens: parseTime("now"), ...options }) };
  describe(await adminApi(options).request("POST", "/admin/events", { body, repeatable: false }));
});

const amend = withTerms(
  adminSubcommand(
    "amend",
    "change an event; once it has opened, only add entrants or close it later",
    "event amend final --closes +30m",
  ),
)
  .option("--add-entrants <file>", "names to add")
  .action(async (slug: string, options: EventOptions) => {
    const body = toBody(options);
    describe(await adminApi(options).request("PATCH", `/admin/events/${slug}`, { body }));
  });

export const eventCommand = new Command("event")
  .description("create or amend an event")
  .addCommand(create)
  .addCommand(amend)
  .addHelpText("after", example(`mastermind admin ${CREATE}`));

function toBody(options: EventOptions): object {
  const { variant, games, minMatch, opens, closes, entrants, addEntrants } = options;
  return {
    variant,
    games,
    minMatch,
    opensAt: opens,
    closesAt: closes,
    entrants: entrants && loadNames(entrants).rows.map(({ name }) => name),
    addEntrants: addEntrants && loadNames(addEntrants).rows.map(({ name }) => name),
  };
}

function describe({
  slug,
  variant,
  games,
  minMatch,
  opensAt,
  closesAt,
  entrants,
}: EventPlan): void {
  console.log(
    `${slug}: ${plural(entrants.length, "entrant")}, ${plural(games, `${variant} game`)} each, in matches of ${minMatch} or more`,
  );
  console.log(`Opens  ${opensAt} (UTC)\nCloses ${closesAt} (UTC)`);
}
