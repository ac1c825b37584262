// Which of two pieces of work is the later. Each comparison is above 0 if it is the first.

/** Copying or unpacking gives every file a new date, a moment after the one before. */
const SAME_MOMENT_MS = 60_000;

const STAGES: readonly [RegExp, number][] = [
  [/\b(old|older|backup|bak|draft|prev|previous|orig|original)\b/, -1],
  [/\bfinal\b/, 2],
  [/\b(new|latest|fixed|improved|updated|resubmission)\b/, 1],
];

export function compareDates(a: number, b: number): number {
  return Math.abs(a - b) > SAME_MOMENT_MS ? a - b : 0;
}

/** By words such as "old" and "final" in their names, and then by numbers such as v2 and (1). */
export function compareVersions(a: string, b: string): number {
  return (
    stageOf(a) - stageOf(b) || versionOf(a).localeCompare(versionOf(b), "en", { numeric: true })
  );
}

export function stageOf(name: string): number {
  const words = spaced(name);
  return STAGES.find(([sign]) => sign.test(words))?.[1] ?? 0;
}

/** A longer number is a student's, or a year. */
function versionOf(name: string): string {
  return (
    spaced(name)
      .match(/\b\d\d?\b/g)
      ?.join(".") ?? ""
  );
}

function spaced(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=\d)|_/g, " ").toLowerCase();
}
