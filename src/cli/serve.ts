import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve, sep } from "node:path";
import { Command } from "commander";
import { parse } from "smol-toml";
import { buildAssets, bundleWorker } from "../hosting/bundle.ts";
import { PACKAGE_ROOT } from "../hosting/package.ts";
import { causeOf, DATABASE_NAME, runWrangler } from "../hosting/wrangler.ts";
import { Failure } from "../terminal/failure.ts";
import { note } from "../terminal/output.ts";
import { example, wholeNumber } from "./options.ts";

const DATA_FOLDER = "mastermind-data";

export const serveCommand = new Command("serve")
  .description("run the server on this computer, with no account or network")
  .option("--port <number>", "the port", wholeNumber(1, 65535), 8787)
  .option("--persist-to <folder>", "where to keep the database and live games")
  .argument("[flags...]", "further flags for wrangler dev, such as --var NAME:value")
  .allowUnknownOption()
  .addHelpText("after", example("mastermind serve --port 9000 --var DEFAULT_VARIANT:classic"))
  .action(async (flags: string[], { port, persistTo }: { port: number; persistTo?: string }) => {
    await requireFreePort(port);
    const isInstalled = PACKAGE_ROOT.split(sep).includes("node_modules");
    const folder = isInstalled ? await prepareDataFolder() : PACKAGE_ROOT;
    const place = [
      ...["--config", join(folder, isInstalled ? "wrangler.json" : "wrangler.toml")],
      ...(persistTo ? ["--persist-to", resolve(persistTo)] : []),
    ];
    // Wrangler keeps its caches, and runs the build, relative to the working folder.
    process.chdir(folder);
    // Its storage explorer would show every live secret to whoever can reach the port.
    const env = { WRANGLER_CACHE_DIR: join(folder, ".wrangler/cache"), X_LOCAL_EXPLORER: "false" };

    const migrate = ["d1", "migrations", "apply", DATABASE_NAME, "--local", ...place];
    const migrated = await runWrangler(migrate, { env });
    if (!migrated.ok) throw new Failure(`the migrations failed: ${causeOf(migrated)}`);

    const dev = ["dev", ...place, "--port", String(port), "--show-interactive-dev-session=false"];
    const served = await runWrangler([...dev, ...flags], { attached: true, env });
    if (!served.ok) throw new Failure("wrangler dev stopped with the error above");
  });

function requireFreePort(port: number): Promise<void> {
  return new Promise((done, fail) => {
    const probe = createServer().once("error", () => {
      fail(new Failure(`port ${port} is in use; stop what uses it, or choose another with --port`));
    });
    probe.listen(port, "127.0.0.1", () => probe.close(() => done()));
  });
}

/** Wrangler writes beside its configuration, so an installed package gets one in the user's folder. */
async function prepareDataFolder(): Promise<string> {
  const isInside = existsSync("wrangler.json") && process.cwd().endsWith(sep + DATA_FOLDER);
  const folder = resolve(isInside ? "." : DATA_FOLDER);
  mkdirSync(folder, { recursive: true });
  cpSync(join(PACKAGE_ROOT, "public"), join(folder, "public"), { recursive: true });
  writeFileSync(join(folder, "worker.js"), await bundleWorker("src/index.ts"));
  await buildAssets(join(folder, "public"));

  const { build: _, ...config } = parse(readFileSync(join(PACKAGE_ROOT, "wrangler.toml"), "utf8"));
  const [database] = config.d1_databases as object[];
  const relocated = {
    ...config,
    main: "worker.js",
    d1_databases: [{ ...database, migrations_dir: join(PACKAGE_ROOT, "migrations") }],
  };
  writeFileSync(join(folder, "wrangler.json"), `${JSON.stringify(relocated, null, 2)}\n`);
  note(`Keeping data in ${folder}`);
  return folder;
}
