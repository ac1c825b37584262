// What a classroom keeps in its data folder, so that a restart without flags changes nothing.
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { settingName } from "../../../admin/server.ts";
import { readSettings } from "../../../api/settings.ts";
import { Failure } from "../../../terminal/failure.ts";

import { DEFAULT_PORT } from "./addresses.ts";

const CLASSROOM_FILE = "classroom.json";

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
): ClassroomSettings {
  const kept = readKept(join(folder, CLASSROOM_FILE));
  const vars = { DAILY_BUDGET: "0", ...kept?.vars, ...flags.vars };
  checkSettings(vars);
  return {
    port: flags.port ?? kept?.port ?? DEFAULT_PORT,
    token: kept?.token || newToken(),
    vars,
  };
}

/** A server that is no classroom keeps only this. */
export function keptToken(folder: string): string {
  const kept = readKept(join(folder, CLASSROOM_FILE));
  if (kept?.token) return kept.token;
  const token = newToken();
  keepClassroomSettings(folder, { port: DEFAULT_PORT, vars: {}, ...kept, token });
  return token;
}

export function hasBeenClassroom(folder: string): boolean {
  return Object.keys(readKept(join(folder, CLASSROOM_FILE))?.vars ?? {}).length > 0;
}

export function newToken(): string {
  return randomBytes(32).toString("hex");
}

export function keepClassroomSettings(folder: string, settings: ClassroomSettings): void {
  const path = join(folder, CLASSROOM_FILE);
  writeFileSync(`${path}.new`, `${JSON.stringify(settings, null, 2)}\n`, { mode: 0o600 });
  renameSync(`${path}.new`, path);
}

/** A slip would be kept too, and do its harm after every restart. */
function checkSettings(vars: Readonly<Record<string, string>>): void {
  const names = [...Object.keys(readSettings(vars)).map(settingName), "ADMIN_TOKEN"];
  const unknown = Object.keys(vars).find((name) => !names.includes(name));
  if (unknown) throw new Failure(`there is no setting ${unknown}; use ${names.join(", ")}`);
}

function readKept(path: string): ClassroomSettings | undefined {
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, "utf8").trim();
  try {
    const { port, token, vars } = JSON.parse(text);
    if (Number.isInteger(port) && typeof token === "string" && vars.constructor === Object) {
      return { port, token, vars };
    }
  } catch {
    // The parser's own message would quote the token.
  }
  throw new Failure(`cannot read ${path}; mend it, or delete it to forget its token and settings`);
}
