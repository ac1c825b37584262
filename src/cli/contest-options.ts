import { Option } from "commander";
import { MEASURES, parseMeasure } from "../game/rules/measures.ts";
import { readClassList } from "../grading/roster/class-list.ts";
import { readNames } from "../grading/roster/names.ts";
import type { Roster } from "../grading/roster/roster.ts";
import { readInput } from "../terminal/input.ts";
import { checked } from "./options.ts";

// Options that `leaderboard` and `admin` share.

export function columnOption(): Option {
  return new Option("--column <heading>", "the list's column of bots' names, by heading or number");
}

export function rankByOption(description: string): Option {
  const choices = MEASURES.join(" or ");
  return new Option("--rank-by <measure>", `${choices}; ${description}`).argParser(
    checked(parseMeasure),
  );
}

export function loadNames(file: string, column?: string): Roster {
  return readNames(readClassList(readInput(file), column), column);
}
