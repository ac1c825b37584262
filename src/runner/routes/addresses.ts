import type { Address } from "../programs/launch.ts";

const HTTP_URL = /\bhttp:\/\/([a-z\d][a-z\d.-]*|\[::1\])(?::(\d{2,5}))?/gi;
const HOST_AND_PORT = /["'](localhost|\d{1,3}(?:\.\d{1,3}){3})(?::|["']\s*,\s*)(\d{2,5})\b/gi;
const LONE_HOST = /(?:host|server|connection)\w*\W{1,6}["']([a-z\d-]+(?:\.[a-z\d-]+)+)["']/gi;
const LONE_PORT = /(?<!im|ex|re|sup)port\w*(?:\W{1,4}[a-z]\w*)?[\s:="']{1,8}(\d{2,5})\b/gi;
const HTTP_PORT = 80;
const MOST_ADDRESSES = 12;

export function mentionsRoutes(source: string): boolean {
  return /himastermind|newgame\/|\/newgame|MASTERMIND_URL/.test(source);
}

export function heedsUrlSetting(source: string): boolean {
  return source.includes("MASTERMIND_URL");
}

/** Every address that a source may call by plain HTTP. It does no harm to find too many. */
export function findAddresses(source: string): Address[] {
  const pairs = [...source.matchAll(HTTP_URL), ...source.matchAll(HOST_AND_PORT)].map(
    ([, host = "", port]) => ({ host: host.toLowerCase().replace(/^\[|\]$/g, ""), port }),
  );
  const loneHosts = [...source.matchAll(LONE_HOST)].map(([, host = ""]) => host.toLowerCase());
  const lonePorts = [...source.matchAll(LONE_PORT)].map(([, port]) => Number(port));
  const portless = [...pairs.flatMap(({ host, port }) => (port ? [] : [host])), ...loneHosts];
  const addresses = [
    ...pairs.flatMap(({ host, port }) => (port ? [{ host, port: Number(port) }] : [])),
    ...["localhost", ...portless].flatMap((host) => lonePorts.map((port) => ({ host, port }))),
    ...portless.map((host) => ({ host, port: HTTP_PORT })),
  ].filter(({ port }) => port > 0 && port < 2 ** 16);
  const distinct = new Map(
    addresses.map((address) => [`${address.host}:${address.port}`, address]),
  );
  return [...distinct.values()].slice(0, MOST_ADDRESSES);
}

export function findSecureAddress(source: string): string | undefined {
  return /\bhttps:\/\/[a-z\d][a-z\d.:-]*/i.exec(source)?.[0];
}

export function isLocal({ host }: Address): boolean {
  return ["localhost", "127.0.0.1", "0.0.0.0", "::1"].includes(host);
}
