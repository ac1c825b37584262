// Builds dist/ when the source has changed. It is plain JavaScript because it runs before any build.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const DIST = join(ROOT, "dist");
const STAMP = join(DIST, "stamp");

const PROGRAMS = {
  main: "src/cli/main.ts",
  mastermind: "src/cli/single-file.ts",
  assets: "scripts/assets.ts",
  deploy: "scripts/deploy.ts",
};
const SOURCE_FOLDERS = ["bin", "public/css", "scripts", "src"];
const SOURCE_FILES = ["package.json", "node_modules/.package-lock.json"];

/** These find files beside themselves, so they cannot be bundled. Import them only on demand. */
const UNBUNDLED = ["esbuild", "miniflare", "node-sqlite3-wasm", "wrangler"];

/** Gives bundled CommonJS packages the `require` that they expect. */
const BANNER = `#!/usr/bin/env node
import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);`;

export async function buildIfStale() {
  const outputs = [STAMP, ...Object.keys(PROGRAMS).map((name) => join(DIST, `${name}.mjs`))];
  const isBuilt = outputs.every(fs.existsSync);
  // Installing gives every file a new date, and nobody edits an installed package.
  if (isBuilt && ROOT.split(sep).includes("node_modules")) return;
  const stamp = sourceStamp();
  if (isBuilt && fs.readFileSync(STAMP, "utf8") === stamp) return;
  try {
    await build();
    replace(STAMP, stamp);
  } catch (error) {
    const remedy = error.code === "ERR_MODULE_NOT_FOUND" || /Could not resolve/.test(error.message);
    console.error(`error: could not build the command${remedy ? "; run npm ci" : ""}\n${error}`);
    process.exit(1);
  }
}

function sourceStamp() {
  const listed = SOURCE_FOLDERS.flatMap((folder) =>
    fs.readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)),
  );
  const hash = createHash("sha256");
  for (const file of [...SOURCE_FILES, ...listed.sort()]) {
    const stats = fs.statSync(join(ROOT, file), { throwIfNoEntry: false });
    hash.update(`${file} ${stats?.size} ${stats?.ctimeMs}\n`);
  }
  return hash.digest("hex");
}

async function build() {
  const esbuild = await import("esbuild");
  const { outputFiles } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: PROGRAMS,
    outdir: DIST,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    external: UNBUNDLED,
    platform: "node",
    target: "node20",
    format: "esm",
    banner: { js: BANNER },
    jsx: "automatic",
    jsxImportSource: "hono/jsx",
    minify: true,
    lineLimit: 200,
    logLevel: "silent",
    write: false,
  });
  fs.mkdirSync(DIST, { recursive: true });
  for (const { path, contents } of outputFiles) replace(path, contents);
}

/** In one step, so that a command that starts meanwhile never reads half a file. */
function replace(path, contents) {
  const draft = join(DIST, `${basename(path)}.${process.pid}`);
  fs.writeFileSync(draft, contents);
  fs.renameSync(draft, path);
}
