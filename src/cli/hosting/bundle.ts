import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PACKAGE_ROOT } from "./package.ts";

const BROWSER_FOLDER = "src/web/browser";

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

/** Adds what is built to a folder of static assets: the pages' scripts and the one-file command. */
export async function buildAssets(folder: string): Promise<void> {
  const outdir = resolve(folder, "js");
  const scripts = await bundleScripts(outdir);
  mkdirSync(outdir, { recursive: true });
  for (const file of readdirSync(outdir)) {
    if (!scripts.some(({ path }) => path === join(outdir, file))) rmSync(join(outdir, file));
  }
  for (const { path, text } of scripts) writeIfChanged(path, text);
  const command = readFileSync(join(PACKAGE_ROOT, "dist/mastermind.mjs"), "utf8");
  writeIfChanged(join(folder, "mastermind.mjs"), command);
}

/** A file in the browser's folder is a page's script unless another one imports it. */
async function bundleScripts(outdir: string): Promise<{ path: string; text: string }[]> {
  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    ...COMMON,
    entryPoints: readdirSync(join(PACKAGE_ROOT, BROWSER_FOLDER))
      .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
      .map((file) => `${BROWSER_FOLDER}/${file}`),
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

/** Touching an unchanged asset would make a running `wrangler dev` restart. */
function writeIfChanged(path: string, text: string): void {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}
