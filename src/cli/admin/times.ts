import { InvalidArgumentError } from "commander";
import { isoTime } from "../../game/rules/time.ts";

export const TIME_FORMS = '"2027-03-01 09:00 Europe/Madrid", 2027-03-01T09:00+01:00, now or +2h';

const MINUTE_MS = 60_000;
const DAY_MS = 1440 * MINUTE_MS;
const UNIT_MS: Readonly<Record<string, number>> = { m: MINUTE_MS, h: 60 * MINUTE_MS, d: DAY_MS };
const STAMP = /^(\d{4}-\d\d-\d\d)(?:T|\s+)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(.*)$/i;

/** Gives the time in UTC. A time with no zone, or one that a clock change blurs, is refused. */
export function parseTime(input: string, now = Date.now()): string {
  const text = input.trim();
  if (text.toLowerCase() === "now") return isoTime(now);
  const [, count, unit = ""] = /^\+(\d{1,5})([mhd])$/i.exec(text) ?? [];
  if (count) return isoTime(now + Number(count) * (UNIT_MS[unit.toLowerCase()] ?? 0));

  const [, date, hour = "", minute, second = "00", zone] = STAMP.exec(text) ?? [];
  if (!zone) throw new InvalidArgumentError(`Give a date, a time and a zone: ${TIME_FORMS}.`);
  const stamp = `${date}T${hour.padStart(2, "0")}:${minute}:${second}.000Z`;
  const onTheClock = Date.parse(stamp);
  if (Number.isNaN(onTheClock) || isoTime(onTheClock) !== stamp) {
    throw new InvalidArgumentError("The calendar has no such date and time.");
  }
  return isoTime(onTheClock - (fixedOffset(zone) ?? zoneOffset(zone, onTheClock)));
}

function fixedOffset(zone: string): number | undefined {
  if (/^(Z|UTC|GMT)$/i.test(zone)) return 0;
  const [, sign, hours, minutes = "0"] =
    /^(?:UTC|GMT)?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?$/i.exec(zone) ?? [];
  if (!sign) return undefined;
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

function zoneOffset(timeZone: string, onTheClock: number): number {
  const offsetAt = offsetsOf(timeZone);
  const nearby = new Set([offsetAt(onTheClock - DAY_MS), offsetAt(onTheClock + DAY_MS)]);
  const [offset, another] = [...nearby].filter((each) => offsetAt(onTheClock - each) === each);
  if (offset !== undefined && another === undefined) return offset;
  throw new InvalidArgumentError(
    `The clocks change in ${timeZone} at that time; give an offset such as +01:00.`,
  );
}

function offsetsOf(timeZone: string): (instant: number) => number {
  try {
    // Abbreviations are ambiguous: Intl reads BST as Bangladesh.
    if (!timeZone.includes("/")) throw new RangeError();
    const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
    return (instant) => fixedOffset(format.formatToParts(instant).at(-1)?.value ?? "") ?? 0;
  } catch {
    throw new InvalidArgumentError("Use a zone such as Europe/Madrid, +01:00 or UTC.");
  }
}
