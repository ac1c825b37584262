import { posix } from "node:path";
import {
  asArgument,
  BINARY,
  findBuildFile,
  type Language,
  type Recipe,
  withoutTests,
} from "./recipe.ts";

export const rust: Language = {
  name: "Rust",
  extensions: [".rs"],
  comment: "//",
  tool: "rustc",
  recipes: (own, all) => {
    const mains = withoutTests(own).filter(({ text }) => /\bfn\s+main\s*\(/.test(text));
    const direct = (mains.length > 0 ? mains : own).map(({ path }) => ({
      main: path,
      build: [
        ["rustc", "-O", "--edition=2021", "--crate-name=bot", asArgument(path), "-o", BINARY],
      ],
      run: [BINARY],
    }));
    const manifest = findBuildFile(all, /^Cargo\.toml$/)?.path;
    if (!manifest) return direct;
    const cargo: Recipe = {
      main: mains.length === 1 && mains[0] ? mains[0].path : manifest,
      tools: ["rustc", "cargo"],
      // A lock file from a newer Cargo would be refused.
      changes: () => new Map([[manifest.replace(/toml$/, "lock"), null]]),
      build: [["cargo", "build", "--release", "--offline", `--manifest-path=${manifest}`]],
      run: { madeIn: posix.join(posix.dirname(manifest), "target/release") },
    };
    return [cargo, ...direct];
  },
};
