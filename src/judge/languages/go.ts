import { posix } from "node:path";
import { asArgument, BINARY, findBuildFile, type Language, withoutTests } from "./recipe.ts";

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

    return (mains.length > 0 ? mains : files).map((main) => {
      const folder = posix.dirname(main.path);
      const parts = files.filter(
        (file) => posix.dirname(file.path) === folder && !mains.includes(file),
      );
      // Go refuses or passes over many file names, and a go.mod that names a later version of Go.
      const renamed = [...new Set([main, ...parts])].map(
        ({ path, text }, index): [string, string] => [
          posix.join(folder, `part${index}.go`),
          `//line ${posix.basename(path)}:1\n${text}`,
        ],
      );
      const moved = (path: string): string => posix.relative(root, path);
      const changes = new Map<string, string | null>([
        ...files.map(({ path, text }): [string, string] => [moved(path), text]),
        ...renamed.map(([path, text]): [string, string] => [moved(path), text]),
        ["go.mod", null],
      ]);
      return {
        main: main.path,
        changes: () => new Map([...changes].filter(([path]) => !path.startsWith("../"))),
        build: [
          ["go", "mod", "init", module],
          ["go", "build", "-o", BINARY, ...renamed.map(([path]) => asArgument(moved(path)))],
        ],
        run: [BINARY],
        byHand: ["go", "run", manifest ? `./${folder}` : asArgument(main.path)],
      };
    });
  },
};
