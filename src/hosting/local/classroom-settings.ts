// What a classroom keeps in its data folder, so that a restart without flags changes nothing.
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSettings } from "../../platform/settings.ts";
import { Failure } from "../../terminal/failure.ts";

export const CLASSROOM_FILE = "classroom.json";

export interface ClassroomSettings {
  readonly port: number;
  /** Used unless ADMIN_TOKEN is set. */
  readonly token: string;
  readonly vars: Readonly<Record<string, string>>;
}

/** The kept settings with this start's flags on top. A first start gets a token and no budget. */
export function classroomSettings(
  folder: string,
  flags: { port?: number; vars: Readonly<Record<string, string>> },
  defaultPort: number,
): ClassroomSettings {
  const kept = readKept(join(folder, CLASSROOM_FILE));
  const vars = { DAILY_BUDGET: "0", ...kept.vars, ...flags.vars };
  // A slip that was kept would stop every start of a game, today and after each restart.
  readSettings(vars);
  return {
    port: flags.port ?? kept.port ?? defaultPort,
    token: kept.token ?? randomBytes(32).toString("hex"),
    vars,
  };
}

export function keepClassroomSettings(folder: string, settings: ClassroomSettings): void {
  const path = join(folder, CLASSROOM_FILE);
  writeFileSync(`${path}.new`, `${JSON.stringify(settings, null, 2)}\n`, { mode: 0o600 });
  renameSync(`${path}.new`, path);
}

function readKept(path: string): Partial<ClassroomSettings> {
  if (!existsSync(path)) return {};
  try {
    return { ...JSON.parse(readFileSync(path, "utf8").trim()) };
  } catch {
    // The parser's own message would quote the token.
    throw new Failure(`cannot read ${path} as JSON; mend it, or delete it to forget its settings`);
  }
}
