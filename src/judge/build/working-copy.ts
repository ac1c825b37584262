// A submission is built and run in a copy, so that the original stays as it was handed in.
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { Failure } from "../../terminal/failure.ts";
import { everyFile, type FileItem, itemAt, itemsIn } from "../intake/items.ts";

/** Returns the scripts, which are the only files that are executable before the build. */
export function writeCopy(folder: string, files: ReadonlyMap<string, Buffer>): Set<string> {
  const scripts = new Set<string>();
  for (const [path, bytes] of files) {
    const isScript = bytes.toString("latin1", 0, 2) === "#!" || path.endsWith(".sh");
    if (isScript) scripts.add(path);
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
    // Root's sandboxes run as other users. The scratch folder above keeps everyone else out.
    chmodSync(join(folder, path), isScript ? 0o777 : 0o666);
    for (let above = path; above !== "."; above = posix.dirname(above)) {
      chmodSync(join(folder, posix.dirname(above)), 0o777);
    }
  }
  return scripts;
}

/** The program that a Makefile or Cargo left in `under`: the nearest, then the best named. */
export function findMadeProgram(folder: string, under: string, scripts: Set<string>): string {
  const badness = (path: string): number =>
    path.split("/").length +
    (/test|bench/i.test(path) ? 100 : 0) -
    (/main|bot|solve/i.test(path) ? 0.5 : 0);
  const [best] = filesIn(folder)
    .filter(({ path }) => under === "." || posix.dirname(path) === under)
    .filter(({ path }) => !scripts.has(path) && !/\.(so|dylib)(\.|$)/.test(path))
    .filter(
      ({ path, mode = 0 }) =>
        mode & 0o100 || (process.platform === "win32" && path.endsWith(".exe")),
    )
    .sort((a, b) => badness(a.path) - badness(b.path));
  if (!best) throw new Failure("its build made no program");
  return `./${best.path}`;
}

export function bytesIn(folder: string): number {
  return filesIn(folder).reduce((sum, { size }) => sum + size, 0);
}

function filesIn(folder: string): (FileItem & { path: string })[] {
  return itemsIn(itemAt(folder, ""))
    .flatMap((item) => everyFile(item.name, item))
    .map(([path, file]) => ({ ...file, path }));
}
