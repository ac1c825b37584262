// Where a local server's configuration, code and assets are.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { parse } from "smol-toml";
import { buildAssets, bundleWorker } from "../bundle.ts";
import { IS_INSTALLED, PACKAGE_ROOT } from "../package.ts";

const INSTALLED_FOLDER = "mastermind-data";

/** Wrangler writes beside its configuration, so an installed package gets one in the user's folder. */
export function configPath(): string {
  if (!IS_INSTALLED) return join(PACKAGE_ROOT, "wrangler.toml");
  const isInside = existsSync("wrangler.json") && process.cwd().endsWith(sep + INSTALLED_FOLDER);
  return resolve(isInside ? "." : INSTALLED_FOLDER, "wrangler.json");
}

/** Makes all that the configuration in `folder` names. */
export async function prepareProject(folder: string): Promise<void> {
  if (IS_INSTALLED) await copyProject(folder);
  await buildAssets(join(folder, "public"));
}

async function copyProject(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  cpSync(join(PACKAGE_ROOT, "public"), join(folder, "public"), { recursive: true });
  writeFileSync(join(folder, "worker.js"), await bundleWorker("src/index.ts"));

  const { build: _, ...config } = parse(readFileSync(join(PACKAGE_ROOT, "wrangler.toml"), "utf8"));
  const [database] = config.d1_databases as object[];
  const relocated = {
    ...config,
    main: "worker.js",
    d1_databases: [{ ...database, migrations_dir: join(PACKAGE_ROOT, "migrations") }],
  };
  writeFileSync(join(folder, "wrangler.json"), `${JSON.stringify(relocated, null, 2)}\n`);
}
