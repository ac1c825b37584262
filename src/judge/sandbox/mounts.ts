// What a sandbox sees of this computer's files.
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** Homebrew's programs need its libraries. */
const BREW = ["Cellar", "lib", "opt"].map((part) => `/home/linuxbrew/.linuxbrew/${part}`);
/** The parts of /etc that toolchains read. The rest may hold passwords. */
const SETTINGS =
  /^(alternatives|ld\.so\..*|localtime|protocols|services|java(-.*)?|crypto-policies|perl|python[\d.]+)$/;

/** Flags that show the system's programs and `shown`, read-only, less whatever is `hidden`. */
export function mountFlags(shown: readonly string[], hidden: readonly string[]): string[] {
  const settings = readdirSync("/etc").filter((name) => SETTINGS.test(name));
  const system = [...SYSTEM, ...BREW, ...settings.map((name) => `/etc/${name}`)].filter(existsSync);
  const links = new Map<string, string>();
  const binds = new Set<string>();
  for (const path of system) {
    if (lstatSync(path).isSymbolicLink()) links.set(path, readlinkSync(path));
    else binds.add(path);
  }
  for (const path of shown) {
    const real = realpathSync(path);
    binds.add(real);
    if (real !== path) links.set(path, real);
  }

  const masks = new Set(hidden.filter(existsSync).map((path) => realpathSync(path)));
  const flags: string[] = [];
  const emptied: string[] = [];
  const laid: { path: string; shows: boolean }[] = [];
  // Outer paths first, so that a toolchain shows through a hidden home, and the reverse.
  for (const path of [...new Set([...binds, ...links.keys(), ...masks])].sort()) {
    const isShown = laid.findLast((outer) => path.startsWith(`${outer.path}/`))?.shows ?? false;
    const link = links.get(path);
    const shows = binds.has(path) || link !== undefined;
    if (shows === isShown) continue;
    laid.push({ path, shows });
    if (link !== undefined) flags.push(...parentOf(path), "--symlink", link, path);
    else if (shows) flags.push(...readOnly(path));
    else if (!statSync(path).isDirectory()) flags.push("--ro-bind", "/dev/null", path);
    else {
      flags.push("--tmpfs", path);
      emptied.push(path);
    }
  }
  return [...flags, ...emptied.flatMap((path) => ["--remount-ro", path])];
}

export function readOnly(path: string, at = path): string[] {
  return [...parentOf(at), "--ro-bind", path, at];
}

/** The folders that bubblewrap makes by itself are closed to the users of root's sandboxes. */
function parentOf(path: string): string[] {
  return ["--dir", dirname(path)];
}
