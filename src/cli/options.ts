import { InvalidArgumentError, Option } from "commander";
import { parseVariant, VARIANT_CHOICES } from "../game/rules/variants.ts";
import { COMMAND } from "../terminal/command-name.ts";

// Options that several commands share.

export const LOCAL_URL = "http://localhost:8787";

export function urlOption(description = "the server"): Option {
  return new Option("--url <url>", description).argParser(parseUrl);
}

export function serverOption(): Option {
  return urlOption().env("MASTERMIND_URL").default(LOCAL_URL);
}

export function keyOption(): Option {
  return new Option("--key <key>", "a claimed name's key").env("MASTERMIND_KEY");
}

export function variantOption(): Option {
  return new Option("--variant <name>", VARIANT_CHOICES).argParser(checked(parseVariant));
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text.trim()) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

export function example(...commands: string[]): string {
  const lines = commands.map((command) => `  ${command.replace(/^mastermind/, () => COMMAND)}`);
  return `\nExample:\n${lines.join("\n")}`;
}

/** Lets a parser that throws read a flag. */
export function checked<Value>(parse: (text: string) => Value): (text: string) => Value {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError(`(${(error as Error).message})`);
    }
  };
}

/** Any address on the server will do, with or without its scheme. Empty means not given. */
function parseUrl(text: string): string {
  const given = text.trim();
  if (given === "") return "";
  const scheme = /^(localhost|[\d.]+|\[.*\])(:|\/|$)/.test(given) ? "http://" : "https://";
  const full = given.includes("://") ? given : scheme + given;
  if (URL.canParse(full) && /^https?:/i.test(full)) return new URL(full).origin;
  throw new InvalidArgumentError(`Use an address such as ${LOCAL_URL}.`);
}
