import { posix } from "node:path";
import { codeOnly } from "../../grading/code-only.ts";
import {
  asArgument,
  BINARY,
  filesToCompile,
  findBuildFile,
  type Language,
  type Recipe,
  type SourceFile,
  withoutTests,
  withUnixLines,
} from "./recipe.ts";
import { standInsFor } from "./stand-ins.ts";

const HAS_MAIN = /\bmain\s*\([^;{]*\{/;
const FUNCTION = /\b(?!(?:if|for|while|switch|catch)\b)(\w+)\s*\([^;{}]{0,300}\)[\s\w]{0,20}[{:]/g;

// Optimised first. The second try forgives what older compilers did, such as a missing `return`,
// which an optimiser turns into a crash.
export const c: Language = {
  name: "C",
  extensions: [".c"],
  comment: "//",
  tool: "cc",
  recipes: (own, all) =>
    compile(own, all, [
      ["cc", "-O2"],
      ["cc", "-std=gnu11", "-fcommon", "-fgnu89-inline", "-fpermissive", "-w"],
    ]),
};

export const cpp: Language = {
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  comment: "//",
  tool: "c++",
  recipes: (own, all) =>
    compile([...own, ...all.filter(({ language }) => language === c)], all, [
      ["c++", "-O2", "-std=gnu++2a", "-Werror=return-type"],
      ["c++", "-std=gnu++17", "-fpermissive", "-w"],
    ]),
};

function compile(
  own: readonly SourceFile[],
  all: readonly SourceFile[],
  compilers: readonly string[][],
): Recipe[] {
  const files = withoutTests(own);
  const mains = files.filter(({ text }) => HAS_MAIN.test(codeOnly(text, "//")));
  const isIncluded = ({ path }: SourceFile): boolean =>
    all.some(({ text }) =>
      text
        .match(/^\s*#\s*include.*/gm)
        ?.join()
        .toLowerCase()
        .includes(`${posix.basename(path).toLowerCase()}"`),
    );
  const parts = files.filter((file) => !mains.includes(file) && !isIncluded(file));
  const headers = all.filter(({ path }) => /\/.*\.h\w*$/.test(path));
  const includes = new Set(headers.map(({ path }) => `-I${posix.dirname(path)}`));
  const makefile = findBuildFile(all, /^(GNU)?makefile$/i);
  const standIns = standInsFor(all, compilers[0]?.[0] === "c++");

  return (mains.length > 0 ? mains : files.slice(0, 1)).flatMap((main, index) => {
    const direct = filesToCompile(main, parts, FUNCTION).flatMap((used, fallback) => {
      const inputs = [...includes, ...standIns.flags, ...used.map(({ path }) => asArgument(path))];
      return compilers.map((compiler) => ({
        main: main.path,
        ifUnbuilt: fallback > 0,
        notes: standIns.notes,
        changes: () => standIns.files,
        build: [[...compiler, ...inputs, "-o", BINARY, "-lm", "-pthread"]],
        run: [BINARY],
      }));
    });
    return makefile && index === 0
      ? [make(makefile, mains.length > 1 ? makefile.path : main.path), ...direct]
      : direct;
  });
}

function make(makefile: SourceFile, main: string): Recipe {
  const { dir, base } = posix.parse(makefile.path);
  // -B, because a program that was handed in with its source may be stale or for another system.
  const build = [["make", "-B", ...(dir ? ["-C", dir] : []), "-f", base]];
  const changes = () => withUnixLines([makefile]);
  return { main, tools: ["make"], changes, build, run: { madeIn: "." } };
}
