import { spawnSync } from "node:child_process";
import { createHash, randomInt } from "node:crypto";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { release } from "node:os";
import { join } from "node:path";
import type { Access } from "../../runner/programs/launch.ts";
import { onPath } from "../languages/toolchains.ts";
import { bridgeCommand, hostsFile } from "./bridge.ts";
import { LIMITS, MEGABYTE } from "./limits.ts";
import { mountFlags, readOnly } from "./mounts.ts";

/** What one submission's sandboxes hold. */
export interface Cell {
  /** The copy of the submission. A build writes to it; a game gets a copy of that in memory. */
  readonly folder: string;
  readonly toolchains: readonly string[];
}

export const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin", "/usr/sbin", "/sbin"];

const WORK = "/submission";
const IS_ROOT = process.getuid?.() === 0;
const DISK = String(LIMITS.diskMegabytes * MEGABYTE);

/**
 * Makes the commands that run a program with no network and none of the organizer's files. Start
 * them detached, which keeps them from the terminal.
 */
export class Sandbox {
  readonly #bwrap = onPath("bwrap");

  /** `scratch` is a private folder. `hidden` paths stay unseen even if they are under /usr. */
  constructor(
    private readonly scratch: string,
    private readonly hidden: readonly string[],
  ) {}

  /** Undefined if a sandbox works here. */
  static whyUnavailable(scratch: string): string | undefined {
    if (process.platform !== "linux") return "bubblewrap runs only on Linux";
    try {
      const sandbox = new Sandbox(scratch, []);
      const [file = "", ...args] = sandbox.forBuild(
        { folder: scratch, toolchains: [] },
        ["true"],
        "/",
      );
      const { status, stderr } = spawnSync(file, args, {
        encoding: "utf8",
        env: { PATH: SYSTEM_PATH.join(":") },
      });
      if (status === 0) return undefined;
      return `bubblewrap is installed but cannot run here (${stderr?.trim()}). A container, or Ubuntu's AppArmor, may be forbidding user namespaces`;
    } catch {
      return "bubblewrap is not installed (on Debian or Ubuntu: sudo apt install bubblewrap)";
    }
  }

  forBuild(cell: Cell, argv: readonly string[], cwd = WORK): string[] {
    return this.#command(cell.toolchains, ["--bind", cell.folder, WORK, "--chdir", cwd], argv);
  }

  forGame(cell: Cell, argv: readonly string[], { files, routes }: Access): string[] {
    const flags = [...readOnly(cell.folder, "/built"), ...writable(WORK), "--chdir", WORK];
    for (const file of files) flags.push(...readOnly(file));
    flags.push(...readOnly(this.#hosts(hostsFile(routes?.addresses ?? [])), "/etc/hosts"));
    const start = ["sh", "-c", 'cp -R /built/. . && exec "$@"', "sh"];
    if (!routes) return this.#command(cell.toolchains, flags, [...start, ...argv]);

    if (IS_ROOT) chmodSync(routes.socket, 0o666);
    flags.push(...readOnly(routes.socket, "/routes.sock"));
    const bridge = bridgeCommand("/routes.sock", routes.addresses);
    return this.#command(cell.toolchains, flags, [...start, ...bridge, ...argv]);
  }

  #command(
    toolchains: readonly string[],
    flags: readonly string[],
    argv: readonly string[],
  ): string[] {
    const user = IS_ROOT ? asStranger() : { flags: ["--unshare-user"], command: [] };
    return [
      this.#bwrap,
      ...["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", ...user.flags],
      ...["--hostname", "sandbox", "--die-with-parent"],
      ...["--proc", "/proc", "--dev", "/dev", ...writable("/dev/shm"), ...writable("/tmp")],
      ...mountFlags(toolchains, this.hidden),
      ...flags,
      ...["--remount-ro", "/dev", "--remount-ro", "/", "--"],
      ...user.command,
      ...limitsCommand(),
      ...argv,
    ];
  }

  #hosts(text: string): string {
    const path = join(this.scratch, `hosts-${createHash("sha256").update(text).digest("hex")}`);
    if (!existsSync(path)) writeFileSync(path, text);
    chmodSync(path, 0o644);
    return path;
  }
}

function writable(path: string): string[] {
  return ["--perms", "1777", "--size", DISK, "--tmpfs", path];
}

/** No limit on processes binds root, so each of root's sandboxes runs as a user nobody else is. */
function asStranger(): { flags: string[]; command: string[] } {
  const id = randomInt(2 ** 30, 2 ** 31 - 2 ** 20);
  const caps = ["SETUID", "SETGID"].flatMap((cap) => ["--cap-add", `CAP_${cap}`]);
  return {
    flags: ["--cap-drop", "ALL", ...caps],
    command: ["setpriv", `--reuid=${id}`, `--regid=${id}`, "--clear-groups", "--inh-caps=-all"],
  };
}

function limitsCommand(): string[] {
  // Before Linux 5.14, all of the organizer's own processes would count against the limit.
  const countsApart = IS_ROOT || release().localeCompare("5.14", "en", { numeric: true }) >= 0;
  return [
    ...["prlimit", `--data=${LIMITS.memoryMegabytes * MEGABYTE}`, `--fsize=${DISK}`, "--core=0"],
    ...(countsApart ? [`--nproc=${LIMITS.processes}`] : []),
  ];
}
