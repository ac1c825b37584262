import { posix } from "node:path";
import type { Comment } from "../../grading/code-only.ts";
import type { Tool } from "./toolchains.ts";

export interface SourceFile {
  readonly path: string;
  readonly text: string;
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
export type Changes = ReadonlyMap<string, string | null>;

/** One way to build and run a copy of a submission. Commands run in the copy's folder. */
export interface Recipe {
  /** The file where the program starts. */
  readonly main: string;
  /** Tools that it needs, in place of the language's own. */
  readonly tools?: readonly Tool[];
  /** Made to the copy before the build. It may throw a Failure. */
  readonly changes?: () => Changes | Promise<Changes>;
  readonly build: readonly (readonly string[])[];
  /** The command, or else the folder in which the build leaves a program of its own naming. */
  readonly run: readonly string[] | { readonly madeIn: string };
  /** How its author runs it, where that differs because the copy was changed. */
  readonly byHand?: readonly string[];
}

/** Where compilers are told to put the program. */
export const BINARY = process.platform === "win32" ? ".\\bot.exe" : "./bot.out";

/** A path that no tool will take for a flag. */
export function asArgument(path: string): string {
  return /^[-@+]/.test(path) ? `./${path}` : path;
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
