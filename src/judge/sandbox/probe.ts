// Whether a sandbox works on this computer, and if not, the command that makes it work.
import { existsSync, readFileSync } from "node:fs";
import { execaSync } from "execa";
import { onPath } from "../languages/toolchains.ts";
import { type Abilities, Sandbox, SYSTEM_PATH } from "./bubblewrap.ts";

export interface Obstacle {
  readonly cause: string;
  readonly remedy: string;
}

/** Gives a system file's text, or undefined if there is no such file. */
type ReadFile = (path: string) => string | undefined;

const SUDO = process.getuid?.() === 0 ? "" : "sudo ";
const INSTALLERS = {
  "/usr/bin/dnf": "dnf install -y bubblewrap",
  "/usr/bin/pacman": "pacman -S bubblewrap",
  "/usr/bin/zypper": "zypper install bubblewrap",
  "/sbin/apk": "apk add bubblewrap util-linux setpriv",
};
const APPARMOR_PROFILE = "/etc/apparmor.d/bwrap-for-mastermind";

export function probeSandbox(scratch: string): Abilities | Obstacle {
  if (process.platform !== "linux") {
    const remedy =
      process.platform === "win32"
        ? "To have one, run this, and then judge inside Ubuntu:\n\n  wsl --install"
        : "To have one, judge inside a Linux virtual machine.";
    return { cause: "bubblewrap runs only on Linux", remedy };
  }
  let bwrap: string;
  try {
    bwrap = onPath("bwrap");
  } catch {
    return { cause: "bubblewrap is not installed", remedy: findRemedy(undefined) };
  }
  const options = { reject: false, extendEnv: false, env: { PATH: SYSTEM_PATH.join(":") } };
  const canLimitDisk = execaSync(bwrap, ["--help"], options).stdout?.includes("--size") ?? false;
  let complaint = "";
  for (const canChangeUser of SUDO ? [false] : [true, false]) {
    const abilities = { canLimitDisk, canChangeUser };
    const cell = { folder: scratch, runIn: ".", toolchains: [] };
    const [, ...args] = new Sandbox(scratch, [], abilities).forBuild(cell, ["true"], "/");
    const { failed, stderr, code } = execaSync(bwrap, args, options);
    if (!failed) return abilities;
    complaint = stderr || code || "";
  }
  return { cause: `bubblewrap cannot run here (${complaint})`, remedy: findRemedy(bwrap) };
}

/** `bwrap` is where bubblewrap is, if it is installed. */
export function findRemedy(bwrap: string | undefined, read: ReadFile = readIfThere): string {
  const setting = (name: string): string | undefined =>
    read(`/proc/sys/${name.replace(".", "/")}`)?.trim();
  const installer = Object.entries(INSTALLERS).find(([path]) => existsSync(path))?.[1];
  const profile = `abi <abi/4.0>, profile bwrap-for-mastermind ${bwrap ?? "/usr/bin/bwrap"} flags=(unconfined) { userns, }`;
  const isPodman = read("/run/.containerenv") !== undefined;
  const isContainer = isPodman || read("/.dockerenv") !== undefined;
  const onThisComputer = [
    setting("kernel.apparmor_restrict_unprivileged_userns") === "1" &&
      `echo '${profile}' | ${SUDO}tee ${APPARMOR_PROFILE} && ${SUDO}apparmor_parser -r ${APPARMOR_PROFILE}`,
    setting("kernel.unprivileged_userns_clone") === "0" &&
      `${SUDO}sysctl kernel.unprivileged_userns_clone=1`,
    setting("user.max_user_namespaces") === "0" && `${SUDO}sysctl user.max_user_namespaces=10000`,
  ];
  const commands = [
    !bwrap && SUDO + (installer ?? `apt-get update && ${SUDO}apt-get install -y bubblewrap`),
    ...(isContainer ? [] : onThisComputer),
  ].filter(Boolean);
  if (commands.length > 0)
    return `To have one, run this and judge again:\n\n  ${commands.join("\n  ")}`;
  if (!isContainer)
    return "To have one, let bubblewrap make user namespaces, or judge inside a virtual machine.";
  const start = isPodman
    ? "podman run --security-opt unmask=ALL --security-opt label=disable"
    : "docker run --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined";
  return `To have one, start this container with these options:\n\n  ${start} ...`;
}

function readIfThere(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return undefined;
  }
}
