import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { PACKAGE_ROOT } from "./package.ts";

const WEB = "src/web";
const SCRIPT = /^browser\/([\w-]+)\.tsx?$|(\w+)\/main\.tsx?$/;
const PYTHON_FILES = ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];

// Spelled out, because esbuild reads no tsconfig.json inside node_modules.
const COMMON = {
  absWorkingDir: PACKAGE_ROOT,
  bundle: true,
  format: "esm",
  target: "es2022",
  jsx: "automatic",
  jsxImportSource: "hono/jsx",
  write: false,
} as const;

/** The Worker at `entry`, as one module. */
export async function bundleWorker(entry: string): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [entry],
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:*"],
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** Adds what is built to a folder of static assets: scripts, Python and the one-file command. */
export async function buildAssets(folder: string): Promise<void> {
  const outdir = resolve(folder, "js");
  const scripts = await bundleScripts(outdir);
  const kept = [...scripts.map(({ path }) => path), addPython(join(outdir, "python"))];
  removeAllBut(kept, outdir);
  for (const { path, text } of scripts) writeIfChanged(path, text);
  const command = readFileSync(join(PACKAGE_ROOT, "dist/mastermind.mjs"), "utf8");
  writeIfChanged(join(folder, "mastermind.mjs"), command);
}

/**
 * Each `FOLDER/main.ts` under src/web becomes `FOLDER.js`. A file in the browser's folder is a page's
 * script too, unless another one imports it.
 */
async function bundleScripts(outdir: string): Promise<{ path: string; text: string }[]> {
  const { build } = await import("esbuild");
  const files = readdirSync(join(PACKAGE_ROOT, WEB), { recursive: true, encoding: "utf8" });
  const { outputFiles, metafile } = await build({
    ...COMMON,
    entryPoints: files.flatMap((file) => {
      const [, page, folder] = SCRIPT.exec(file.replaceAll(sep, "/")) ?? [];
      const out = page ?? folder;
      return out ? { in: join(WEB, file), out } : [];
    }),
    // Pyodide names these, and loads them only under Node.
    external: ["node:*", "ws"],
    outdir,
    minify: true,
    metafile: true,
  });
  const imported = Object.values(metafile.inputs).flatMap(({ imports }) => imports);
  const parts = Object.entries(metafile.outputs)
    .filter(([, { entryPoint }]) => imported.some(({ path }) => path === entryPoint))
    .map(([path]) => resolve(PACKAGE_ROOT, path));
  return outputFiles.filter(({ path }) => !parts.includes(path));
}

/** Compressed here, since a local server compresses nothing and a class shares its network. */
function addPython(folder: string): string {
  const source = dirname(createRequire(import.meta.url).resolve("pyodide/package.json"));
  const { version } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  const current = join(folder, version);
  mkdirSync(current, { recursive: true });
  removeAllBut([current], folder);
  for (const file of PYTHON_FILES) {
    const path = join(current, `${file}.bin`);
    if (existsSync(path)) continue;
    // In one step, because browsers would keep half a file for a year.
    writeFileSync(`${path}.${process.pid}`, gzipSync(readFileSync(join(source, file))));
    renameSync(`${path}.${process.pid}`, path);
  }
  return folder;
}

function removeAllBut(kept: readonly string[], folder: string): void {
  for (const path of readdirSync(folder).map((file) => join(folder, file))) {
    if (!kept.includes(path)) rmSync(path, { recursive: true, force: true });
  }
}

/** Touching an unchanged asset would make a running `wrangler dev` restart. */
function writeIfChanged(path: string, text: string): void {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}
