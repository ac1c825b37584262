import { Command } from "commander";
import { sweepUntilDone } from "../../admin/sweep.ts";
import { parseSlug } from "../../game/rules/identifiers.ts";
import { plural, withCommas } from "../../game/rules/words.ts";
import { confirm } from "../../terminal/confirm.ts";
import { Failure } from "../../terminal/failure.ts";
import { formatTable, showProgress } from "../../terminal/output.ts";
import { checked, example } from "../options.ts";
import { printTerms, type TermOptions, toChanges, withTerms } from "./event-terms.ts";
import { type AdminOptions, adminSubcommand, connectAdmin, yesOption } from "./subcommand.ts";
import { parseTime } from "./times.ts";

const FINAL = "--games 100 --rank-by skill --takes-plain-starts --entrants keys.csv --closes +1h";

function eventSubcommand(verb: string, description: string, flags = ""): Command {
  const sample = `event ${verb} final ${flags}`.trimEnd();
  return adminSubcommand(verb, description, sample).argument(
    "<slug>",
    "the event's name",
    checked(parseSlug),
  );
}

const create = withTerms(
  eventSubcommand(
    "create",
    "create an event; by default of digits, by mean, and open at once",
    FINAL,
  ),
).action(async (slug: string, options: AdminOptions & TermOptions) => {
  const terms = toChanges(options);
  const body = {
    ...terms,
    slug,
    variant: terms.variant ?? "digits",
    opensAt: terms.opensAt ?? parseTime("now"),
    games: terms.games ?? missing("--games"),
    closesAt: terms.closesAt ?? missing("--closes"),
    entrants: terms.entrants ?? missing("--entrants"),
  };
  const api = await connectAdmin(options);
  printTerms(await api.call("POST /admin/events", { body }));
  console.log(`Its page is ${api.url}/events/${slug}`);
});

function missing(flag: string): never {
  throw new Failure(`a new event needs ${flag}`);
}

const amend = withTerms(
  eventSubcommand(
    "amend",
    "change an event; once a game has started, only add entrants or close it later",
    "--closes +30m",
  ),
)
  .option("--add-entrants <file>", "names to add")
  .action(async (slug: string, options: AdminOptions & TermOptions) => {
    const body = toChanges(options);
    const api = await connectAdmin(options);
    printTerms(await api.call("PATCH /admin/events/{slug}", { params: { slug }, body }));
  });

const close = eventSubcommand("close", "close an event now; unfinished games get the worst score")
  .addOption(yesOption())
  .action(async (slug: string, options: AdminOptions) => {
    const api = await connectAdmin(options);
    const { games, progress, status } = await api.call("GET /events/{slug}", { params: { slug } });
    const unfinished = progress.filter(({ ended }) => ended < games).length;
    const stakes =
      unfinished > 0
        ? `${plural(unfinished, "entrant has", "entrants have")} not finished, and each game that is missing gets the worst score.`
        : "Every entrant has finished.";
    if (status !== "closed") await confirm(`Close ${slug} now? ${stakes}`, options.yes);
    const closed = await api.call("POST /admin/events/{slug}/close", { params: { slug } });
    await sweepUntilDone({ api, progress: showProgress }, closed.pending);
    console.log(`${slug} closed at ${closed.closesAt} (UTC).`);
  });

const cancel = eventSubcommand("cancel", "remove an event and its standings, and free its name")
  .addOption(yesOption())
  .action(async (slug: string, options: AdminOptions) => {
    const api = await connectAdmin(options);
    const { progress } = await api.call("GET /events/{slug}", { params: { slug } });
    const started = progress.reduce((sum, entry) => sum + entry.started, 0);
    await confirm(
      `Cancel ${slug}, in which ${plural(started, "game has", "games have")} started? Its standings go for good; archive keeps them.`,
      options.yes,
    );
    const { games, pending } = await api.call("DELETE /admin/events/{slug}", { params: { slug } });
    console.log(`Cancelled ${slug}. History keeps its ${plural(games, "game")}, as practice.`);
    await sweepUntilDone({ api, progress: showProgress }, pending);
  });

function archiving(verb: string, description: string, archived: boolean): Command {
  return eventSubcommand(verb, description).action(async (slug: string, options: AdminOptions) => {
    const api = await connectAdmin(options);
    await api.call("PATCH /admin/events/{slug}", { params: { slug }, body: { archived } });
    console.log(`${slug} is ${archived ? "off" : "back on"} the front page.`);
  });
}

const list = adminSubcommand("list", "list every event, archived ones too", "event list").action(
  async (options: AdminOptions) => {
    const api = await connectAdmin(options);
    const rows = [];
    for await (const { events } of api.pages("GET /events", {})) {
      for (const { slug, status, archived, variant, games, rankBy, closesAt } of events) {
        const state = archived ? `${status}, archived` : status;
        rows.push([slug, state, variant, withCommas(games), rankBy, closesAt]);
      }
    }
    const head = ["event", "status", "variant", "games", "ranked by", "closes (UTC)"];
    console.log(rows.length > 0 ? formatTable([head, ...rows], [0, 1, 2, 4, 5]) : "No events yet.");
  },
);

export const eventCommand = new Command("event")
  .description("create, amend, close, cancel or archive an event")
  .addCommand(create)
  .addCommand(amend)
  .addCommand(close)
  .addCommand(cancel)
  .addCommand(archiving("archive", "take an event off the front page; its results stay", true))
  .addCommand(archiving("unarchive", "put an event back on the front page", false))
  .addCommand(list)
  .addHelpText("after", example(`mastermind admin event create final ${FINAL}`));
