import { createBot } from "../../game/bots/strategies.ts";
import { MAX_MATCH_GAMES } from "../../game/rules/match.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import { type Competitor, houseCompetitor } from "../../referee/competitor.ts";
import { serverHost } from "../../referee/host.ts";
import type { Results } from "../../referee/results.ts";
import { playsAlike, programCompetitor } from "../../runner/programs/program-competitor.ts";
import { Journal, type Progress } from "../../runner/runs/journal.ts";
import {
  describeOpenEvents,
  findCrashedRun,
  planRun,
  type RunTerms,
  readTerms,
} from "../../runner/runs/plan.ts";
import { describeRisk, safeMatchSize } from "../../runner/runs/risk.ts";
import { playRun, type Run } from "../../runner/runs/run.ts";
import { summarize } from "../../runner/runs/summary.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import { connect } from "../server-api.ts";
import type { BotOptions } from "./command.ts";
import { prepareProgram } from "./program.ts";

type Play = (run: Pick<Run, "host" | "journal">, from: Progress) => Promise<Results>;

export async function runOnServer(url: string, options: BotOptions): Promise<void> {
  const { exec, strategy, event, practice, resume } = options;
  const player = options.name ?? (exec ? undefined : strategy);
  if (!player) throw new Failure("a bot needs a --name on a server; name the bot, not its author");
  const client = connect(url, options.key);
  const wishes = { ...options, player };
  const terms = await readTerms(client, wishes);
  const isLadder = !(event || practice || resume);
  for (const line of isLadder && options.key ? await describeOpenEvents(client, player) : []) {
    note(line);
  }
  const variant = rulesOf(terms.variant);
  const host = serverHost(client, { player, variant: variant.name, event, practice });
  const play = await (exec ? enterProgram(exec, terms, options) : enterHouseBot(terms, options));

  // The program is no part of a run's identity: after a crash its author may well have changed it.
  const identity = { url, player: player.toLowerCase(), variant: variant.name, event, practice };
  const journal = resume ? undefined : new Journal(identity);
  const from =
    (journal && (await findCrashedRun(host, journal, options.games))) ??
    (await planRun(host, wishes, terms));

  const counted = event ? ` They count in the event ${event}.` : "";
  note(`Playing ${plural(from.total, `${variant.name} game`)} as ${player} on ${url}.${counted}`);
  console.log(summarize(variant, await play({ host, journal }, from)));
  console.log(`Replays: ${url}/players/${player}`);
}

function enterHouseBot({ variant }: RunTerms, options: BotOptions): Play {
  // Every entrant that picks a house bot gets the same one, unless it gives a seed.
  const { strategy, seed = "1", matchSize = MAX_MATCH_GAMES } = options;
  const bot = createBot(strategy, rulesOf(variant), seed);
  return (run, from) =>
    playRun({ ...run, newCompetitor: () => houseCompetitor(bot), matchSize }, from);
}

async function enterProgram(command: string, terms: RunTerms, options: BotOptions): Promise<Play> {
  const { program, failures } = await prepareProgram(command, rulesOf(terms.variant), options);
  const isAlike = await playsAlike(program);
  return async (run, from) => {
    const matchSize = options.matchSize ?? safeMatchSize(isAlike, from.total, terms);
    if (!isAlike) note(await describeRisk(run.host, from, matchSize));
    const newCompetitor = (): Competitor => programCompetitor(program, failures.add);
    return playRun({ ...run, newCompetitor, matchSize }, from).finally(() => failures.close());
  };
}
