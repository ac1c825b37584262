import { dirname, join, resolve } from "node:path";
import { Failure, reportFailure } from "../../../terminal/failure.ts";
import { note } from "../../../terminal/output.ts";
import { onStop } from "../lifetime.ts";
import { announceServer } from "../running-servers.ts";
import { QUIET_ENV, runWrangler } from "../wrangler.ts";
import { DEFAULT_PORT, ownUrl, shownUrl } from "./addresses.ts";
import { paceAlarms } from "./alarms.ts";
import { classroomSettings, keepClassroomSettings, keptToken } from "./classroom-settings.ts";
import { cannotWrite, DEFAULT_DATA_FOLDER, requireWritable } from "./data-folder.ts";
import { openFront } from "./front.ts";
import { greeting } from "./greeting.ts";
import { lockFolder } from "./lock.ts";
import { migrate } from "./migrate.ts";
import { refuseOtherRuntimes } from "./other-runtimes.ts";
import { configPath, prepareProject } from "./project.ts";
import { Runtime } from "./runtime.ts";
import { keepSchedule } from "./schedule.ts";
import { type LocalWorker, loadWorker } from "./worker.ts";

export interface ServeOptions {
  readonly port?: number;
  readonly ip?: string;
  readonly persistTo?: string;
  readonly vars: Readonly<Record<string, string>>;
  readonly classroom?: boolean;
  readonly inspectorPort?: number;
  readonly logLevel?: string;
  /** Another Worker's configuration, or another entry point for this one. */
  readonly config?: string;
  readonly entry?: string;
}

/** Serves until this process is stopped. With `wranglerFlags`, which only it knows, wrangler does. */
export async function serve(options: ServeOptions, wranglerFlags?: string[]): Promise<void> {
  // Miniflare ends the runtime when this process exits.
  if (!wranglerFlags) onStop(() => process.exit());
  const config = resolve(options.config ?? configPath());
  const folder = resolve(options.persistTo ?? join(dirname(config), DEFAULT_DATA_FOLDER));
  requireWritable(folder);
  await lockFolder(folder);
  await refuseOtherRuntimes(folder);
  const classroom = options.classroom ? classroomSettings(folder, options) : undefined;
  const port = classroom?.port ?? options.port ?? DEFAULT_PORT;
  const ip = options.ip ?? (classroom ? "0.0.0.0" : "localhost");

  // The port opens first, so that a busy one is reported at once. Early callers wait.
  let begin: (runtime: Runtime) => void = () => undefined;
  const started = new Promise<Runtime>((resolve) => {
    begin = resolve;
  });
  const closeFront = await openFront(ip, port, started);
  if (wranglerFlags) closeFront();

  const worker = await prepareWorker(config, folder, options);
  const given = classroom?.vars ?? options.vars;
  const token = String(
    given.ADMIN_TOKEN || worker.options.bindings?.ADMIN_TOKEN || keptToken(folder),
  );
  const [place, vars] = [
    { folder, ip, port, token },
    { ...given, ADMIN_TOKEN: token },
  ];
  if (classroom) keepClassroomSettings(folder, { ...classroom, token });
  announceServer(place);

  if (wranglerFlags) {
    await paceAlarms(folder);
    if (worker.isScheduled) keepSchedule(async () => ownUrl(ip, port));
    console.log(greeting(place));
    return serveByWrangler({ ...options, config, persistTo: folder, port, vars }, wranglerFlags);
  }
  const log = options.logLevel === "none" ? () => undefined : note;
  const { inspectorPort } = options;
  const runtime = new Runtime({ folder, worker, vars, inspectorPort, log, onCrash: exitWith });
  await runtime.controlUrl();
  begin(runtime);
  if (worker.isScheduled) keepSchedule(() => runtime.controlUrl());
  console.log(`${greeting(place, classroom)}\nReady on ${shownUrl(ip, port)}`);
}

/** Ends the process too: an open port or a running runtime would keep it alive. */
export function exitWith(error: unknown): never {
  reportFailure(cannotWrite(error));
  process.exit();
}

async function prepareWorker(
  config: string,
  folder: string,
  options: ServeOptions,
): Promise<LocalWorker> {
  const project = dirname(config);
  if (!options.config) await prepareProject(project);
  // Wrangler keeps its caches, and runs the build, relative to the working folder.
  process.chdir(project);
  Object.assign(process.env, QUIET_ENV, { WRANGLER_CACHE_DIR: join(project, ".wrangler/cache") });
  const worker = await loadWorker(config, options.entry);
  await migrate(folder, worker);
  return worker;
}

async function serveByWrangler({ vars, ...known }: ServeOptions, flags: string[]): Promise<void> {
  const args = [
    ...Object.entries(known).map(
      ([name, value]) => `--${name.replace(/[A-Z]/, "-$&").toLowerCase()}=${value}`,
    ),
    ...Object.entries(vars).map((pair) => `--var=${pair.join(":")}`),
  ];
  // Its storage explorer would show every live secret to whoever can reach the port.
  const env = { X_LOCAL_EXPLORER: "false" };
  const dev = ["dev", ...flags, ...args, "--show-interactive-dev-session=false"];
  const served = await runWrangler(dev, { attached: true, env });
  if (!served.ok) throw new Failure("wrangler dev stopped with the error above");
}
