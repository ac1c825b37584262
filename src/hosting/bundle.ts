import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { PACKAGE_ROOT } from "./wrangler.ts";

const ENTRY_POINTS = ["refresh.ts", "replay.ts", "analyst.ts", "play.tsx"];

// Spelled out, because esbuild reads no tsconfig.json inside node_modules.
const COMMON = {
  bundle: true,
  format: "esm",
  target: "es2022",
  jsx: "automatic",
  jsxImportSource: "hono/jsx",
} as const;

/** For an installed package, whose JSX wrangler's own bundling would take for React's. */
export async function buildWorker(outfile: string): Promise<void> {
  const entryPoints = [join(PACKAGE_ROOT, "src/index.ts")];
  await build({ ...COMMON, entryPoints, outfile, external: ["cloudflare:*"] });
}

/** Bundles the pages' scripts, with the rules that they share with the server. */
export async function buildScripts(outdir: string): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: ENTRY_POINTS.map((file) => join(PACKAGE_ROOT, "src/web/browser", file)),
    outdir,
    ...COMMON,
    minify: true,
    write: false,
  });
  mkdirSync(outdir, { recursive: true });
  // Touching an unchanged asset would make a running `wrangler dev` restart.
  for (const { path, text } of outputFiles) {
    if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
  }
}
