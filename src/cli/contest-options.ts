import { Option } from "commander";
import { MEASURES, parseMeasure } from "../game/rules/measures.ts";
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
