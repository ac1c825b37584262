import { Refusal } from "../game/rules/refusal.ts";
import { parseVariant, type VariantName } from "../game/rules/variants.ts";
import type { ServerSettings } from "./admin-server.ts";

/** As the platform hands them over: `--var` gives strings, and TOML may give numbers. */
export type RawSettings = {
  readonly [Name in
    | "DEFAULT_VARIANT"
    | "PLAY_REPLY"
    | "GAME_LIFETIME_SECONDS"
    | "REGISTRATION"
    | "DAILY_BUDGET"]?: unknown;
};

export const DEFAULT_DAILY_BUDGET = 50_000;

// About 31 years as seconds, which keeps every expiry a valid date.
export const LARGEST_NUMBER = 1_000_000_000;

export function readSettings(raw: RawSettings): ServerSettings {
  return {
    defaultVariant: readDefaultVariant(raw),
    playReply: readPlayReply(raw),
    gameLifetimeSeconds: wholeNumber(raw, "GAME_LIFETIME_SECONDS", 7200, 1),
    registration: readRegistration(raw),
    dailyBudget: readDailyBudget(raw),
  };
}

export function readDefaultVariant(raw: RawSettings): VariantName {
  try {
    return parseVariant(String(raw.DEFAULT_VARIANT ?? "digits"));
  } catch (refusal) {
    throw badSetting("DEFAULT_VARIANT", `a game (${(refusal as Refusal).message})`);
  }
}

export function readRegistration(raw: RawSettings): ServerSettings["registration"] {
  return oneOf(raw, "REGISTRATION", "open", ["open", "closed"]);
}

export function readDailyBudget(raw: RawSettings): number {
  return wholeNumber(raw, "DAILY_BUDGET", DEFAULT_DAILY_BUDGET, 0);
}

/** Read alone on a guess, so that a slip in another setting cannot stop a live game. */
export function readPlayReply(raw: RawSettings): ServerSettings["playReply"] {
  return oneOf(raw, "PLAY_REPLY", "four", ["four", "three"]);
}

function oneOf<Choice extends string>(
  raw: RawSettings,
  name: keyof RawSettings,
  fallback: Choice,
  choices: readonly Choice[],
): Choice {
  const text = String(raw[name] ?? fallback);
  const choice = choices.find((candidate) => candidate === text.trim().toLowerCase());
  if (choice) return choice;
  throw badSetting(name, `one of ${choices.join(", ")}`);
}

function wholeNumber(
  raw: RawSettings,
  name: keyof RawSettings,
  fallback: number,
  least: number,
): number {
  const text = String(raw[name] ?? fallback).trim();
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= LARGEST_NUMBER) return value;
  throw badSetting(name, `a whole number from ${least} to ${LARGEST_NUMBER}`);
}

function badSetting(name: string, expected: string): Refusal {
  return new Refusal(
    "unavailable",
    `the server's setting ${name} must be ${expected}; the organizer has to correct it`,
    60,
  );
}
