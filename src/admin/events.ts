import type { ApiClient } from "../api/client.ts";
import type { EventSummary } from "../api/events.ts";
import { plural, withCommas } from "../game/rules/words.ts";
import type { Operation } from "./operation.ts";
import { sweepUntilDone } from "./sweep.ts";

export async function listEvents(api: ApiClient): Promise<EventSummary[]> {
  const events = [];
  for await (const page of api.pages("GET /events", {})) events.push(...page.events);
  return events;
}

export const closeEvent: Operation = {
  command: "event close",
  summary: "close an event now; unfinished games get the worst score",
  fields: ["slug"],
  asks: true,
  async run(desk, { slug }) {
    const params = { slug };
    const { games, progress, status } = await desk.api.call("GET /events/{slug}", { params });
    const unfinished = progress.filter(({ ended }) => ended < games).length;
    const stakes =
      unfinished > 0
        ? `${plural(unfinished, "entrant has", "entrants have")} not finished, and each game that is missing gets the worst score.`
        : "Every entrant has finished.";
    if (status !== "closed") await desk.confirm(`Close ${slug} now? ${stakes}`);
    const closed = await desk.api.call("POST /admin/events/{slug}/close", { params });
    await sweepUntilDone(desk, closed.pending);
    desk.say(`${slug} closed at ${closed.closesAt} (UTC).`);
  },
};

const cancel: Operation = {
  command: "event cancel",
  summary: "remove an event and its standings, and free its name",
  fields: ["slug"],
  asks: true,
  async run(desk, { slug }) {
    const params = { slug };
    const { progress } = await desk.api.call("GET /events/{slug}", { params });
    const started = progress.reduce((sum, entry) => sum + entry.started, 0);
    await desk.confirm(
      `Cancel ${slug}, in which ${plural(started, "game has", "games have")} started? Its standings go for good; archive keeps them.`,
    );
    const { games, pending } = await desk.api.call("DELETE /admin/events/{slug}", { params });
    desk.say(`Cancelled ${slug}. History keeps its ${plural(games, "game")}, as practice.`);
    await sweepUntilDone(desk, pending);
  },
};

function archiving(verb: string, summary: string, archived: boolean): Operation {
  return {
    command: `event ${verb}`,
    summary,
    fields: ["slug"],
    async run({ api, say }, { slug }) {
      await api.call("PATCH /admin/events/{slug}", { params: { slug }, body: { archived } });
      say(`${slug} is ${archived ? "off" : "back on"} the front page.`);
    },
  };
}

const list: Operation = {
  command: "event list",
  summary: "list every event, archived ones too",
  fields: [],
  async run({ api, say, table }) {
    const rows = (await listEvents(api)).map((event) => {
      const { slug, status, archived, variant, games, rankBy, closesAt } = event;
      return [
        slug,
        archived ? `${status}, archived` : status,
        variant,
        withCommas(games),
        rankBy,
        closesAt,
      ];
    });
    if (rows.length === 0) return say("No events yet.");
    table(
      [["event", "status", "variant", "games", "ranked by", "closes (UTC)"], ...rows],
      [0, 1, 2, 4, 5],
    );
  },
};

export const EVENT_OPERATIONS: readonly Operation[] = [
  closeEvent,
  cancel,
  archiving("archive", "take an event off the front page; its results stay", true),
  archiving("unarchive", "put an event back on the front page", false),
  list,
];
