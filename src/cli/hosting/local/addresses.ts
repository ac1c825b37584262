import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

export const DEFAULT_PORT = 8787;

/** Adapters that lead to containers, virtual machines or a VPN, and not to the room. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tailscale)|vEthernet|VirtualBox|VMware/i;

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/.test(host);
}

export function isEveryAddress(ip: string): boolean {
  return ip === "0.0.0.0" || ip === "::";
}

/** This computer's IPv4 addresses that others may reach, the likeliest first. */
export function networkAddresses(): string[] {
  return Object.entries(networkInterfaces())
    .sort(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** How this computer reaches a server that listens on `ip`, with no name to look up. */
export function ownUrl(ip: string, port: number): string {
  return urlOf(ip === "localhost" || isEveryAddress(ip) ? "127.0.0.1" : ip, port);
}

/** For people. It stays the same on any network, and so does what a browser keeps for it. */
export function shownUrl(ip: string, port: number): string {
  return urlOf(isEveryAddress(ip) ? "localhost" : ip, port);
}
