import type { Command } from "commander";
import type { EventChanges, PlannedEvent } from "../../api/admin-events.ts";
import { MAX_EVENT_GAMES } from "../../game/rules/events.ts";
import { MAX_MATCH_GAMES } from "../../game/rules/match.ts";
import { plural } from "../../game/rules/words.ts";
import { note } from "../../terminal/output.ts";
import { columnOption, loadNames, rankByOption } from "../contest-options.ts";
import { variantOption, wholeNumber } from "../options.ts";
import { parseTime, TIME_FORMS } from "./times.ts";

export interface TermOptions
  extends Pick<EventChanges, "variant" | "games" | "minMatch" | "rankBy" | "takesPlainStarts"> {
  readonly opens?: string;
  readonly closes?: string;
  /** A file, as is `addEntrants`. */
  readonly entrants?: string;
  readonly addEntrants?: string;
  readonly column?: string;
}

export function withTerms(command: Command): Command {
  return command
    .addOption(variantOption())
    .option("--games <number>", "games for each entrant", wholeNumber(1, MAX_EVENT_GAMES))
    .addOption(rankByOption("skill needs far fewer games"))
    .option("--takes-plain-starts", "count an entrant's newgame, with its key and no options")
    .option("--no-takes-plain-starts", "count only starts that name the event")
    .option("--min-match <number>", "the smallest start", wholeNumber(1, MAX_MATCH_GAMES))
    .option("--opens <time>", TIME_FORMS, (text) => parseTime(text))
    .option("--closes <time>", "in the same forms", (text) => parseTime(text))
    .option("--entrants <file>", "the whole list of names; each needs a key")
    .addOption(columnOption());
}

export function toChanges(options: TermOptions): EventChanges {
  const { variant, games, minMatch, rankBy, takesPlainStarts } = options;
  const namesIn = (file?: string): string[] | undefined =>
    file ? loadNames(file, options.column).rows.map(({ name }) => name) : undefined;
  return {
    variant,
    games,
    minMatch,
    rankBy,
    takesPlainStarts,
    opensAt: options.opens,
    closesAt: options.closes,
    entrants: namesIn(options.entrants),
    addEntrants: namesIn(options.addEntrants),
  };
}

export function printTerms(event: PlannedEvent): void {
  const { slug, variant, games, minMatch, rankBy, entrants } = event;
  const matches = minMatch > 1 ? `, in matches of ${minMatch} or more` : "";
  console.log(
    `${slug}: ${plural(entrants.length, "entrant")}, ${plural(games, `${variant} game`)} each${matches}, ranked by ${rankBy}`,
  );
  console.log(`Opens  ${event.opensAt} (UTC)\nCloses ${event.closesAt} (UTC)`);
  if (event.takesPlainStarts) {
    console.log("While it is open, an entrant's plain newgame with its key is one of these games.");
  }
  for (const warning of event.warnings) note(`warning: ${warning}`);
}
