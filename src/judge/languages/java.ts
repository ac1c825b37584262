import { posix } from "node:path";
import { codeOnly } from "../../grading/code-only.ts";
import {
  asArgument,
  filesToCompile,
  type Language,
  type SourceFile,
  stemOf,
  withoutTests,
} from "./recipe.ts";

interface Unit {
  /** Where javac wants the file: it must be named after its public class. */
  readonly properPath: string;
  readonly mainClass: string | undefined;
}

const TYPE = /\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu;
const LANDMARK =
  /[{}]|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)|\bvoid\s+main\s*\(/gu;
// By default the JVM sizes its heap and its threads by the whole computer.
const JVM = ["-Xmx1500m", "-Xms64m", "-XX:+UseSerialGC"];

export const java: Language = {
  name: "Java",
  extensions: [".java"],
  comment: "//",
  tool: "javac",
  recipes: (own) => {
    const files = withoutTests(own).filter(({ path }) => stemOf(path) !== "module-info");
    const mains = files.filter((file) => readUnit(file).mainClass);
    // Other files with a `main` may be old versions that clash, or parts that it needs.
    const parts = files.filter((file) => !mains.includes(file));
    return (mains.length > 0 ? mains : files.slice(0, 1)).flatMap((main) => {
      const { mainClass, properPath } = readUnit(main);
      return filesToCompile(main, parts, TYPE, files).map((used, fallback) => {
        const named = new Map(used.toReversed().map((file) => [readUnit(file).properPath, file]));
        const javac = ["javac", "-J-Xmx512m", "-encoding", "UTF-8", "-d", "."];
        return {
          main: main.path,
          ifUnbuilt: fallback > 0,
          changes: () => named,
          build: [[...javac, ...[...named.keys()].map(asArgument)]],
          run: ["java", ...JVM, "-cp", "./", mainClass ?? stemOf(properPath)],
        };
      });
    });
  },
};

function readUnit({ path, text }: SourceFile): Unit {
  const code = codeOnly(text, "//");
  const prefix = code.match(/^\s*package\s+([^;\s]+)/m)?.[1];
  const scopes: (string | undefined)[] = [];
  let [opening, publicClass, mainClass]: (string | undefined)[] = [];
  for (const [found, isPublic, name] of code.matchAll(LANDMARK)) {
    if (name) {
      opening = name;
      if (isPublic && scopes.length === 0) publicClass = name;
    } else if (found === "{") {
      scopes.push(opening);
      opening = undefined;
    } else if (found === "}") scopes.pop();
    else mainClass ??= scopes.join("$") || stemOf(path);
  }
  return {
    properPath: posix.join(posix.dirname(path), `${publicClass ?? stemOf(path)}.java`),
    mainClass: mainClass && prefix ? `${prefix}.${mainClass}` : mainClass,
  };
}
