import { posix } from "node:path";
import {
  asArgument,
  BINARY,
  filesToCompile,
  findBuildFile,
  type Language,
  withoutTests,
} from "./recipe.ts";

const DEFINITION = /^(?:func(?: \(.*?\))?|var|const|type) (\w+)/gm;

export const go: Language = {
  name: "Go",
  extensions: [".go"],
  comment: "//",
  tool: "go",
  recipes: (own, all) => {
    const files = withoutTests(own);
    const mains = files.filter(({ text }) => /^func\s+main\s*\(/m.test(text));
    const manifest = findBuildFile(all, /^go\.mod$/);
    const module = manifest?.text.match(/^module\s+"?([^\s"]+)/m)?.[1] ?? "bot";
    const root = posix.dirname(manifest?.path ?? ".");

    const ways = (mains.length > 0 ? mains : files).flatMap((main) => {
      const folder = posix.dirname(main.path);
      const parts = files.filter(
        (file) => posix.dirname(file.path) === folder && !mains.includes(file),
      );
      return filesToCompile(main, parts, DEFINITION).map((used, at) => ({
        main,
        folder,
        used,
        ifUnbuilt: at > 0,
      }));
    });
    return ways.map(({ main, folder, used, ifUnbuilt }) => {
      // Go refuses or passes over many file names, and a go.mod that names a later version of Go.
      const renamed = used.map(({ path, text }, index): [string, string] => [
        posix.join(folder, `part${index}.go`),
        `//line ${posix.basename(path)}:1\n${text}`,
      ]);
      const moved = (path: string): string => posix.relative(root, path);
      const changes = new Map<string, string | null>([
        ...files.map(({ path, text }): [string, string] => [moved(path), text]),
        ...renamed.map(([path, text]): [string, string] => [moved(path), text]),
        ["go.mod", null],
      ]);
      return {
        main: main.path,
        ifUnbuilt,
        changes: () => new Map([...changes].filter(([path]) => !path.startsWith("../"))),
        build: [
          ["go", "mod", "init", module],
          ["go", "build", "-o", BINARY, ...renamed.map(([path]) => asArgument(moved(path)))],
        ],
        run: [BINARY],
        byHand: ["go", "run", manifest ? asArgument(folder) : asArgument(main.path)],
      };
    });
  },
};
