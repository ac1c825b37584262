// How long it takes to read a download and match it to its list, before the first build.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeMatching, readClass } from "../src/judge/class.ts";
import { SERVICES, studentOf } from "../test/support/downloads.ts";
import { median, printTable, spread } from "./figures.ts";

const RUNS = 3;
const FILES = { "bot.py": "print(1122)\n".repeat(200), "score.py": "", "report.pdf": "" };

export async function benchDownloads(): Promise<void> {
  const size = Number(process.env.STUDENTS ?? 300);
  const rows: unknown[][] = [];
  for (const [service, make] of Object.entries(SERVICES)) {
    const [small, large] = [await timeReading(make, size), await timeReading(make, 10 * size)];
    rows.push([
      service,
      spread(small, 2),
      spread(large, 2),
      (median(large) / median(small)).toFixed(1),
    ]);
  }
  const head = ["download", `${size} students`, `${10 * size} students`, "ratio"];
  printTable("seconds to read and match", head, rows);
}

async function timeReading(
  make: (typeof SERVICES)[keyof typeof SERVICES],
  size: number,
): Promise<number[]> {
  const folder = mkdtempSync(join(tmpdir(), "mastermind-bench-"));
  const [zipPath, listPath] = [join(folder, "download.zip"), join(folder, "list.csv")];
  const { zip, list } = make(
    Array.from({ length: size }, (_, at) => studentOf(at, { files: FILES })),
  );
  writeFileSync(zipPath, zip);
  writeFileSync(listPath, list);
  const seconds: number[] = [];
  while (seconds.length < RUNS) {
    const startedAt = performance.now();
    const { matching } = await readClass([zipPath], listPath);
    if (!matching?.students.every(({ match }) => match))
      throw new Error("a student was not matched");
    describeMatching(matching);
    seconds.push((performance.now() - startedAt) / 1000);
  }
  rmSync(folder, { recursive: true });
  return seconds;
}
