import { posix } from "node:path";
import { type Comment, codeOnly } from "../../grading/code-only.ts";
import { compareVersions } from "../../grading/versions.ts";
import type { Tool } from "./toolchains.ts";

export interface SourceFile {
  readonly path: string;
  /** As it was handed in. */
  readonly bytes: Buffer;
  /** With Unix line ends, however it was saved. */
  readonly text: string;
  /** When it was last changed, in milliseconds. */
  readonly time: number;
  /** Undefined for a header or a build file. */
  readonly language: Language | undefined;
}

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Matches the first line of a script that has no extension. */
  readonly shebang?: RegExp;
  readonly comment: Comment;
  readonly tool: Tool;
  /** Ways to run a submission, given its files in this language and all of them. Best first. */
  readonly recipes: (own: readonly SourceFile[], all: readonly SourceFile[]) => Recipe[];
}

/** Files to write, or to remove (null). */
export type Changes = ReadonlyMap<string, SourceFile | string | null>;

/** One way to build and run a copy of a submission. Commands run in the copy's folder. */
export interface Recipe {
  /** The file where the program starts. */
  readonly main: string;
  /** Tools that it needs, in place of the language's own. */
  readonly tools?: readonly Tool[];
  /** It is tried only if no way before it has built. */
  readonly ifUnbuilt?: boolean;
  /** It may be a function bot in this language, whose interpreter is the first word of `run`. */
  readonly script?: "python" | "javascript";
  /** It cannot be run from the folder of its `main`. */
  readonly runsAtTop?: true;
  /** What to tell the organizer if it is used. */
  readonly notes?: readonly string[];
  /** Made to the copy before the build. It may throw a Failure. */
  readonly changes?: () => Changes | Promise<Changes>;
  readonly build: readonly (readonly string[])[];
  /** The command, whose paths start with `./`, or else the folder in which the build leaves a program of its own naming. */
  readonly run: readonly string[] | { readonly madeIn: string };
  /** How its author runs it, where that differs because the copy was changed. */
  readonly byHand?: readonly string[];
}

/** Where compilers are told to put the program. */
export const BINARY = process.platform === "win32" ? "./bot.exe" : "./bot.out";

/** A path that no tool will take for a flag. */
export function asArgument(path: string): string {
  return `./${path}`;
}

export function stemOf(path: string): string {
  return posix.parse(path).name;
}

export function isTest({ path }: Pick<SourceFile, "path">): boolean {
  return /(^|\/)(tests?|spec)[/_.]|[_.](test|spec)\.\w+$|[a-z]Tests?\.java$/.test(path);
}

/** The files that are not tests, unless they all look like tests. */
export function withoutTests(files: readonly SourceFile[]): readonly SourceFile[] {
  return files.every(isTest) ? files : files.filter((file) => !isTest(file));
}

/** The build file of this name that is nearest the top. */
export function findBuildFile(all: readonly SourceFile[], name: RegExp): SourceFile | undefined {
  return all
    .filter(({ path }) => name.test(posix.basename(path)))
    .sort((a, b) => a.path.length - b.path.length)[0];
}

/**
 * The files to compile: all of `parts`, or else only those that `main` reaches, since an unused
 * draft may not compile. `definition` captures each name that a file defines.
 */
export function filesToCompile(
  main: SourceFile,
  parts: readonly SourceFile[],
  definition: RegExp,
  reachable = parts,
): SourceFile[][] {
  const definedIn = new Map<string, SourceFile>();
  const isBeside = ({ path }: SourceFile): number =>
    Number(posix.dirname(path) === posix.dirname(main.path));
  // Of two files that define one name, the nearer and then the later version is kept.
  const ranked = reachable.toSorted(
    (a, b) => isBeside(a) - isBeside(b) || compareVersions(a.path, b.path),
  );
  for (const file of [...ranked, main]) {
    for (const [, name = ""] of codeOnly(file.text, "//").matchAll(definition))
      definedIn.set(name, file);
  }
  const needed = new Set([main]);
  for (const { text } of needed) {
    for (const word of codeOnly(text, "//").match(/[\p{L}\d_$]+/gu) ?? [])
      needed.add(definedIn.get(word) ?? main);
  }
  const all = [...new Set([main, ...parts])];
  const areSame = all.length === needed.size && all.every((file) => needed.has(file));
  return areSame ? [all] : [all, [...needed]];
}

/** Neither a shell nor make can read Windows' line ends or a BOM. */
export function withUnixLines(files: readonly SourceFile[]): Changes {
  const fromWindows = files.filter(({ bytes }) => bytes.includes("\r") || bytes[0] === 0xef);
  return new Map(fromWindows.map(({ path, text }) => [path, text]));
}
