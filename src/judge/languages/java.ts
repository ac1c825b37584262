import { posix } from "node:path";
import { codeOnly } from "../../grading/code-only.ts";
import { asArgument, type Language, type SourceFile, stemOf, withoutTests } from "./recipe.ts";

interface Unit {
  readonly path: string;
  readonly text: string;
  /** Where javac wants the file: it must be named after its public class. */
  readonly properPath: string;
  readonly mainClass: string | undefined;
}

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
    const units = withoutTests(own)
      .filter(({ path }) => stemOf(path) !== "module-info")
      .map(readUnit);
    const mains = units.filter(({ mainClass }) => mainClass);
    return (mains.length > 0 ? mains : units.slice(0, 1)).flatMap((main) => {
      // Other files with a `main` may be old versions that clash, or parts that it needs.
      const alone = units.filter((unit) => unit === main || !unit.mainClass);
      return (alone.length < units.length ? [alone, units] : [units]).map((used) => ({
        main: main.path,
        changes: () => new Map(used.map(({ properPath, text }) => [properPath, text])),
        build: [
          [
            ...["javac", "-J-Xmx512m", "-encoding", "UTF-8", "-d", "."],
            ...new Set(used.map(({ properPath }) => asArgument(properPath))),
          ],
        ],
        run: ["java", ...JVM, "-cp", ".", main.mainClass ?? stemOf(main.properPath)],
      }));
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
    path,
    text,
    properPath: posix.join(posix.dirname(path), `${publicClass ?? stemOf(path)}.java`),
    mainClass: mainClass && prefix ? `${prefix}.${mainClass}` : mainClass,
  };
}
