import { posix } from "node:path";
import { compileFunction } from "node:vm";
import type { Transform } from "sucrase";
import { describeError, Failure } from "../../terminal/failure.ts";
import { asArgument, type Language, type SourceFile } from "./recipe.ts";
import { startingFiles } from "./scripts.ts";

const RELATIVE_IMPORT = /\b((?:from|import|require)\s*\(?\s*["'])(\.\.?\/[^"']*)/g;

export const typescript: Language = {
  name: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  comment: "//",
  tool: "node",
  recipes: (own) => {
    const files = own.filter(({ path }) => !path.endsWith(".d.ts"));
    return startingFiles(files).map(({ path }) => ({
      main: path,
      changes: () => toJavaScript(files, path),
      build: [],
      run: ["node", asArgument(compiledPath(path))],
      byHand: ["npx", "tsx", asArgument(path)],
    }));
  },
};

/** CommonJS takes both `import` and `require`, so only top-level await and the like get modules. */
async function toJavaScript(
  files: readonly SourceFile[],
  main: string,
): Promise<Map<string, string>> {
  const { transform } = await import("sucrase");
  const strip = (transforms: Transform[]): [string, string][] =>
    files.map((file) => {
      const options = { transforms, filePath: file.path, disableESTransforms: true };
      try {
        return [compiledPath(file.path), transform(withFullImports(file, files), options).code];
      } catch (error) {
        if (file.path === main) throw new Failure(describeError(error));
        // It may be a draft that nothing imports.
        return [
          compiledPath(file.path),
          `throw new SyntaxError(${JSON.stringify(describeError(error))})`,
        ];
      }
    });
  const common = strip(["typescript", "imports"]);
  const type = common.every(([, code]) => isCommonJs(code)) ? "commonjs" : "module";
  const compiled = type === "commonjs" ? common : strip(["typescript"]);
  const manifests = compiled.map(([path]): [string, string] => [
    posix.join(posix.dirname(path), "package.json"),
    JSON.stringify({ type }),
  ]);
  return new Map([...compiled, ...manifests]);
}

/** Node wants `./score.js` where TypeScript takes `./score` or `./score.ts`. */
function withFullImports(file: SourceFile, all: readonly SourceFile[]): string {
  const compiled = new Set(all.map(({ path }) => compiledPath(path)));
  return file.text.replace(RELATIVE_IMPORT, (whole, start: string, target: string) => {
    const found = [compiledPath(target), `${target}/index.js`].find((path) =>
      compiled.has(posix.join(posix.dirname(file.path), path)),
    );
    return found ? start + found : whole;
  });
}

function compiledPath(path: string): string {
  return `${path.replace(/\.[cm]?[jt]s$/i, "")}.js`;
}

/** Parses the code, and never runs it. */
function isCommonJs(code: string): boolean {
  try {
    compileFunction(code.replace(/^#!.*/, ""));
    return true;
  } catch {
    return false;
  }
}
