import { isIP } from "node:net";
import type { Address } from "../../runner/programs/launch.ts";

/**
 * Runs inside the sandbox, whose network holds nothing else. It passes each connection on the given
 * ports to the runner's socket, and starts the program once it is listening.
 */
const BRIDGE = `
const { connect, createServer } = require("node:net");
const [socket, ports, file, ...args] = process.argv.slice(1);
const relay = (near) => {
  const far = connect({ path: socket, allowHalfOpen: true });
  near.on("error", () => far.destroy());
  far.on("error", () => near.destroy());
  near.pipe(far).pipe(near);
};
const listen = (host, port) => new Promise((done) =>
  createServer({ allowHalfOpen: true, noDelay: true }, relay).on("error", done).listen({ host, port, ipv6Only: true }, done));
Promise.all(ports.split(",").flatMap((port) => [listen("0.0.0.0", port), listen("::", port)])).then(() =>
  require("node:child_process").spawn(file, args, { stdio: "inherit" })
    .on("error", (error) => { console.error(error.message); process.exit(127); })
    .on("exit", (status, signal) => process.exit(status ?? 128 + require("node:os").constants.signals[signal])));
`;

/** Put before a command, so that connections to `addresses` lead to `socket`. */
export function bridgeCommand(socket: string, addresses: readonly Address[]): string[] {
  const ports = new Set(addresses.map(({ port }) => port));
  return [process.execPath, "-e", BRIDGE, "--", socket, [...ports].join()];
}

/** An /etc/hosts in which every name that the program uses means the sandbox itself. */
export function hostsFile(addresses: readonly Address[]): string {
  const names = addresses.map(({ host }) => host).filter((host) => !isIP(host));
  return [...new Set(["localhost", "sandbox", ...names])]
    .map((name) => `127.0.0.1 ${name}\n`)
    .join("");
}
