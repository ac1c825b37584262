import { randomInt } from "node:crypto";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { release } from "node:os";
import { join } from "node:path";
import type { Access } from "../../runner/programs/launch.ts";
import { sha256 } from "../hash.ts";
import { onPath } from "../languages/toolchains.ts";
import { bridgeCommand, hostsFile } from "./bridge.ts";
import { LIMITS, MEGABYTE } from "./limits.ts";
import { mountFlags, readOnly } from "./mounts.ts";

/** What one submission's sandboxes hold. */
export interface Cell {
  /** The copy of the submission. A build writes to it; a game gets a copy of that in memory. */
  readonly folder: string;
  /** The folder of the copy in which a game starts. */
  readonly runIn: string;
  readonly toolchains: readonly string[];
}

export const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin", "/usr/sbin", "/sbin"];

const WORK = "/submission";
/** The folders that a game can write in. */
export const WRITABLE = [WORK, "/tmp", "/dev/shm"];
const DISK = String(LIMITS.diskMegabytes * MEGABYTE);
const AS_NOBODY = {
  flags: ["--unshare-user", "--uid", "65534", "--gid", "65534", "--cap-drop", "ALL"],
  command: [],
};

/** What this computer's bubblewrap and kernel allow. */
export interface Abilities {
  /** Bubblewrap before 0.7 cannot, so the watchdog does it alone. */
  readonly canLimitDisk: boolean;
  /** Root can, unless it is only a container's root. */
  readonly canChangeUser: boolean;
}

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
    private readonly abilities: Abilities,
  ) {}

  forBuild(cell: Cell, argv: readonly string[], cwd = WORK): string[] {
    return this.#command(cell.toolchains, ["--bind", cell.folder, WORK, "--chdir", cwd], argv);
  }

  forGame(cell: Cell, argv: readonly string[], { files, routes }: Access): string[] {
    const flags = [...readOnly(cell.folder, "/built"), ...this.#writable(WORK), "--chdir", WORK];
    for (const file of files) flags.push(...readOnly(file));
    flags.push(...readOnly(this.#hosts(hostsFile(routes?.addresses ?? [])), "/etc/hosts"));
    const start = ["sh", "-c", 'cp -R /built/. . && cd "$0" && exec "$@"', `./${cell.runIn}`];
    if (!routes) return this.#command(cell.toolchains, flags, [...start, ...argv]);

    if (this.abilities.canChangeUser) chmodSync(routes.socket, 0o666);
    flags.push(...readOnly(routes.socket, "/routes.sock"));
    const bridge = bridgeCommand("/routes.sock", routes.addresses);
    return this.#command(cell.toolchains, flags, [...start, ...bridge, ...argv]);
  }

  #command(
    toolchains: readonly string[],
    flags: readonly string[],
    argv: readonly string[],
  ): string[] {
    const { canChangeUser } = this.abilities;
    const user = canChangeUser ? asStranger() : AS_NOBODY;
    return [
      this.#bwrap,
      ...["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", ...user.flags],
      ...["--hostname", "sandbox", "--die-with-parent"],
      ...[
        "--proc",
        "/proc",
        "--dev",
        "/dev",
        ...this.#writable("/dev/shm"),
        ...this.#writable("/tmp"),
      ],
      ...mountFlags(toolchains, this.hidden),
      ...flags,
      ...["--remount-ro", "/dev", "--remount-ro", "/", "--"],
      ...user.command,
      ...limitsCommand(canChangeUser),
      ...argv,
    ];
  }

  #writable(path: string): string[] {
    const size = this.abilities.canLimitDisk ? ["--size", DISK] : [];
    return ["--perms", "1777", ...size, "--tmpfs", path];
  }

  #hosts(text: string): string {
    const path = join(this.scratch, `hosts-${sha256(text)}`);
    if (!existsSync(path)) writeFileSync(path, text);
    chmodSync(path, 0o644);
    return path;
  }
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

function limitsCommand(isStranger: boolean): string[] {
  // Before Linux 5.14, all of the organizer's own processes would count against the limit.
  const countsApart = isStranger || release().localeCompare("5.14", "en", { numeric: true }) >= 0;
  return [
    ...["prlimit", `--data=${LIMITS.memoryMegabytes * MEGABYTE}`, `--fsize=${DISK}`, "--core=0"],
    ...(countsApart ? [`--nproc=${LIMITS.processes}`] : []),
  ];
}
