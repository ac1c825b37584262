import { isUtf8 } from "node:buffer";
import { readNotebook } from "../../grading/notebook.ts";
import { decodeText } from "../../grading/roster/decode.ts";
import { describeError } from "../../terminal/failure.ts";
import { sha256 } from "../hash.ts";
import { languageOf } from "../languages/languages.ts";
import type { SourceFile } from "../languages/recipe.ts";
import type { Item } from "./items.ts";
import { Listing } from "./listing.ts";
import { isZip } from "./zip.ts";

/** All that a submission holds, by paths that use `/`. */
export interface Contents {
  /** Byte for byte as they were handed in. */
  readonly files: ReadonlyMap<string, Buffer>;
  /** Code, build files and settings. */
  readonly sources: readonly SourceFile[];
  /** What was left out or replaced, as sentences. */
  readonly notes: readonly string[];
  /** SHA-256 of a lone file, or of the list of a folder's files and their own hashes. */
  readonly hash: string;
}

const BUILD_FILE = /^((GNU)?makefile|go\.mod|.*\.(h|hh|hpp|hxx))$/i;
/** A server's address may be in one of these. */
const SETTINGS_FILE = /(?<!lock)\.(env|json|toml|ini|cfg|conf|ya?ml|properties)$/i;
const LIBRARY = /(^|\/)node_modules\//;
const MOST_NOTES = 5;

export async function readContents(item: Item): Promise<Contents> {
  const listing = new Listing();
  const isLone = item.kind === "file" && !isZip(item);
  await listing.add(isLone ? [item] : await listing.unwrap([item]), "");
  const files = new Map<string, Buffer>();
  const sources: SourceFile[] = [];
  for (const [path, { name, time, read }] of listing.withLibraries()) {
    const bytes = await read();
    files.set(path, bytes);
    if (LIBRARY.test(path)) continue;
    try {
      const source = /\.ipynb$/i.test(name)
        ? fromNotebook(path, bytes)
        : asSource(path, name, bytes);
      if (source) sources.push({ ...source, time });
    } catch (error) {
      listing.notes.push(`${path} was left out: ${describeError(error)}.`);
    }
  }
  const hashes = [...files].map(([path, bytes]) =>
    isLone ? sha256(bytes) : `${sha256(bytes)}  ${path}\n`,
  );
  const hash = isLone ? hashes.join() : sha256(hashes.join(""));
  return { files, sources, hash, notes: listing.notes.slice(0, MOST_NOTES) };
}

function asSource(path: string, name: string, bytes: Buffer): Omit<SourceFile, "time"> | undefined {
  const language = languageOf(name, bytes);
  if (!language && !BUILD_FILE.test(name) && !SETTINGS_FILE.test(name)) return undefined;
  return { path, language, bytes, text: textOf(bytes).replace(/\r\n?/g, "\n") };
}

/** Its code becomes a script beside it, such as `bot.ipynb.py`. */
function fromNotebook(path: string, bytes: Buffer): Omit<SourceFile, "time"> {
  const { language, source } = readNotebook(textOf(bytes));
  const script = `${path}.${language === "python" ? "py" : "js"}`;
  return { path: script, language: languageOf(script), bytes: Buffer.from(source), text: source };
}

export function textOf(bytes: Uint8Array): string {
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : decodeText(bytes);
}
