// Which proxy a request goes through, read from the environment as curl reads it.
import { BlockList, isIP } from "node:net";
import { Failure } from "../../terminal/failure.ts";

type Environment = Readonly<Record<string, string | undefined>>;

export function proxyFor(target: URL, env: Environment): URL | undefined {
  const read = (name: string): string => (env[name] ?? env[name.toUpperCase()] ?? "").trim();
  const name = [`${target.protocol.slice(0, -1)}_proxy`, "all_proxy"].find(read);
  const exemptions = read("no_proxy")
    .toLowerCase()
    .split(/[\s,]+/);
  if (!name || exemptions.some((exemption) => covers(exemption, target))) return undefined;

  const address = read(name).includes("://") ? read(name) : `http://${read(name)}`;
  if (URL.canParse(address) && /^https?:/i.test(address)) return new URL(address);
  // The value is not quoted, because it may hold a password.
  throw new Failure(`${name} must be an HTTP proxy, such as http://proxy.example:3128`);
}

/** An exemption is `*`, a domain with its subdomains, an address or a block, and perhaps a port. */
function covers(exemption: string, target: URL): boolean {
  const bare = (host: string): string => host.replace(/^\[|\]$|^\*?\.|\.$/g, "");
  const host = bare(target.hostname);
  const [, named = exemption, port] = isIP(exemption) ? [] : (/^(.*):(\d+)$/.exec(exemption) ?? []);
  if (port && port !== (target.port || (target.protocol === "https:" ? "443" : "80"))) return false;
  if (named === "*") return true;
  const domain = bare(named);
  if (isIP(host)) return inBlock(host, domain);
  return domain !== "" && (host === domain || host.endsWith(`.${domain}`));
}

function inBlock(address: string, block: string): boolean {
  const [family, width] = isIP(address) === 6 ? (["ipv6", 128] as const) : (["ipv4", 32] as const);
  const [network = "", bits = String(width)] = block.split("/");
  if (isIP(network) !== isIP(address) || !/^\d+$/.test(bits) || Number(bits) > width) return false;
  const list = new BlockList();
  list.addSubnet(network, Number(bits), family);
  return list.check(address, family);
}
