// A program names its files as they lay on its author's computer: in any letter case, with
// backslashes, and from whichever folder its editor ran it in.
import { posix } from "node:path";
import { IS_WINDOWS } from "../../runner/programs/spawn.ts";
import type { Contents } from "../intake/contents.ts";

const QUOTED_FILE = /(#\s{0,9}include\s{0,9})?["']([^"'\n/][^"'\n]{0,200}\.\w{1,8})["']/g;
const NO_DATA =
  /(^|\/)(readme|licen[cs]e)[^/]*$|\.(md|pdf|docx?|odt|zip|ipynb|dialect|lock|h\w*)$/i;
const MOST_NAMES = 50;
const MOST_COPIED_BYTES = 50 * 2 ** 20;

/** Where a program may expect to be run, most likely first. */
export function foldersToRunIn({ files, sources }: Contents, main: string): string[] {
  const code = new Set(sources.filter(({ language }) => language).map(({ path }) => path));
  const data = [...files.keys()].filter((path) => !code.has(path) && !NO_DATA.test(path));
  const own = posix.dirname(main);
  // A function bot imports from the folder that it runs in.
  if (sources.some(({ path, text }) => path === main && /\bdef choose\b/.test(text))) return [own];
  if (own === "." || data.length === 0) return ["."];
  return data.some((path) => path.startsWith(`${own}/`)) ? [own, "."] : [".", own];
}

/** Copies of the files that the sources name, at the paths where they would look in vain. */
export function copiesAsNamed(contents: Contents, runIn: string): Map<string, Buffer> {
  const { files } = contents;
  const copies = new Map<string, Buffer>();
  let room = MOST_COPIED_BYTES;
  for (const wanted of IS_WINDOWS ? [] : pathsNamed(contents, runIn)) {
    const namesakes = [...files].filter(([path]) => baseOf(path) === baseOf(wanted));
    const alike = namesakes.filter(([path]) => fold(path) === fold(wanted));
    const [only, another] = alike.length > 0 ? alike : namesakes;
    if (!only || another) continue;
    room -= only[1].length;
    if (room > 0) copies.set(wanted, only[1]);
  }
  return copies;
}

/** Those that are not there, though a file of such a name was handed in. */
function pathsNamed({ files, sources }: Contents, runIn: string): string[] {
  const handedIn = new Set([...files.keys()].map(baseOf));
  const exactNames = new Set([...files.keys()].map((path) => posix.basename(path)));
  const named = sources.flatMap(({ path, text }) =>
    [...text.matchAll(QUOTED_FILE)].flatMap(([, isInclude, quoted = ""]) => {
      if (!isInclude) return posix.join(runIn, quoted.replaceAll("\\\\", "\\"));
      // The compiler is told of every folder that holds headers.
      return exactNames.has(quoted) ? [] : posix.join(posix.dirname(path), quoted);
    }),
  );
  return [...new Set(named)]
    .filter((path) => !files.has(path) && !path.startsWith("../") && handedIn.has(baseOf(path)))
    .slice(0, MOST_NAMES);
}

function fold(path: string): string {
  return posix.normalize(path.normalize().toLowerCase().replaceAll("\\", "/"));
}

function baseOf(path: string): string {
  return posix.basename(fold(path));
}
