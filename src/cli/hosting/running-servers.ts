// How `mastermind admin` finds a server that runs on this computer, from any folder.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { Failure } from "../../terminal/failure.ts";
import { STATE_FOLDER } from "../../terminal/state-folder.ts";
import { isEveryAddress, networkAddresses, ownUrl } from "./local/addresses.ts";
import { lockHolder } from "./local/lock.ts";

const NOTICES = join(STATE_FOLDER, "servers");

interface Notice {
  readonly folder: string;
  readonly ip: string;
  readonly port: number;
  readonly token: string;
  readonly pid: number;
}

/** Leaves a notice that only this user can read, for as long as this process runs. */
export function announceServer(server: Omit<Notice, "pid">): void {
  const path = join(NOTICES, `${process.pid}.json`);
  mkdirSync(NOTICES, { recursive: true, mode: 0o700 });
  writeFileSync(path, JSON.stringify({ ...server, pid: process.pid }), { mode: 0o600 });
  process.on("exit", () => rmSync(path, { force: true }));
}

/**
 * The server that runs here, at `url` if one is given. Send the token only to the URL that comes
 * back, and through no proxy: that is the very socket which the server listens on.
 */
export async function findRunningServer(
  url?: string,
): Promise<{ url: string; token: string } | undefined> {
  const running: Notice[] = [];
  for (const file of existsSync(NOTICES) ? readdirSync(NOTICES) : []) {
    const notice = readNotice(join(NOTICES, file));
    if (!notice || (url && !isAt(notice, new URL(url)))) continue;
    // A killed server leaves its notice, and another server may have its port by now.
    if ((await lockHolder(notice.folder)) === notice.pid) running.push(notice);
  }
  const found = running.map(({ ip, port, token }) => ({ url: ownUrl(ip, port), token }));
  if (found.length <= 1) return found[0];
  const urls = found.map((server) => server.url).join(" or ");
  throw new Failure(`several servers run on this computer; choose one with --url ${urls}`);
}

function isAt({ ip, port }: Notice, url: URL): boolean {
  const own = [new URL(ownUrl(ip, port)).hostname];
  if (own[0] === "127.0.0.1") own.push("localhost");
  if (isEveryAddress(ip)) own.push("[::1]", hostname().toLowerCase(), ...networkAddresses());
  return url.protocol === "http:" && Number(url.port || 80) === port && own.includes(url.hostname);
}

function readNotice(path: string): Notice | undefined {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return undefined;
  }
}
