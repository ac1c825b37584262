// npm run bench [-- PART...]. A part is a file here, such as speed.ts, that exports benchSpeed.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";

const functionOf = (part: string): string => `bench${part[0]?.toUpperCase()}${part.slice(1)}`;
const parts = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => basename(file, ".ts"))
  .filter((part) =>
    readFileSync(join(import.meta.dirname, `${part}.ts`), "utf8").includes(
      `function ${functionOf(part)}(`,
    ),
  );

const wanted = process.argv.length > 2 ? process.argv.slice(2) : parts;
const [first = ""] = wanted;
if (wanted.some((part) => !parts.includes(part))) {
  console.error(`error: the parts are ${parts.join(", ")}`);
  process.exitCode = 1;
} else if (wanted.length === 1) {
  console.log(`\n${first}: ${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
  await (await import(`./${first}.ts`))[functionOf(first)]();
} else {
  // A process each, so that every part starts cold and its memory is its own.
  for (const part of wanted) {
    const args = [...process.execArgv, import.meta.filename, part];
    execFileSync(process.execPath, args, { stdio: "inherit" });
  }
}
