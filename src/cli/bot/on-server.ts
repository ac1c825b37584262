import { rulesOf } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import { serverHost } from "../../referee/host.ts";
import { Journal } from "../../runner/runs/journal.ts";
import { describeOpenEvents, findCrashedRun, readTerms } from "../../runner/runs/plan.ts";
import { playRun } from "../../runner/runs/run.ts";
import { summarize } from "../../runner/runs/summary.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import { connect } from "../server-api.ts";
import type { BotOptions } from "./command.ts";
import { preparePlayer } from "./prepare.ts";

export async function runOnServer(url: string, options: BotOptions): Promise<void> {
  // Every entrant that picks a house bot gets the same one, unless it gives a seed.
  const { event, practice, resume, key, seed = "1" } = options;
  const name = options.name ?? (options.exec || options.file ? undefined : options.strategy);
  if (!name) throw new Failure("a bot needs a --name on a server; name the bot, not its author");
  const client = connect(url, key);
  const terms = await readTerms(client, { ...options, player: name });
  const isLadder = !(event || practice || resume);
  for (const line of isLadder && key ? await describeOpenEvents(client, name) : []) note(line);

  const variant = rulesOf(terms.variant);
  const start = { player: name, variant: variant.name, event, practice };
  const host = serverHost(client, start);
  const player = await preparePlayer(variant, seed, options);
  // The program is no part of a run's identity: after a crash its author may well have changed it.
  const journal = resume ? undefined : new Journal({ url, ...start, player: name.toLowerCase() });
  const from = (journal && (await findCrashedRun(host, journal, options.games))) ?? terms.afresh();

  try {
    const { newCompetitor, matchSize } = await player.enter(host, from, terms.minMatch);
    const counted = event ? ` They count in the event ${event}.` : "";
    note(`Playing ${plural(from.total, `${variant.name} game`)} as ${name} on ${url}.${counted}`);
    const run = { host, journal, newCompetitor, matchSize: options.matchSize ?? matchSize };
    console.log(summarize(variant, await playRun(run, from)));
    console.log(`Replays: ${url}/players/${name}`);
  } finally {
    await player.finish?.();
  }
}
