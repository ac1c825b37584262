import { getProxyForUrl } from "proxy-from-env";
import type { Dispatcher } from "undici";
import type { Fetch } from "../../api/exchange.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";

/** Cloudflare is reported to refuse some programs' default. */
const AGENT = { "User-Agent": "mastermind-cli" };
/** What a proxy says when it will not, or cannot, pass a request on. */
const PROXY_STATUSES = [403, 407, 502, 503, 504];

export interface Route {
  readonly url: string;
  readonly fetch: Fetch;
  /** No proxy is in the way. */
  readonly direct?: boolean;
}

/** How the command reaches a server: through the environment's proxy, unless it must be `direct`. */
export function routeTo(url: string, { direct = false } = {}): Route {
  const found = direct ? "" : getProxyForUrl(url);
  // A proxy that is written with no scheme speaks plain HTTP, whatever the server does.
  const proxy = Object.values(process.env).includes(found)
    ? found
    : found.replace(/^https/, "http");
  // The value is not quoted, because it may hold a password.
  if (proxy && !(URL.canParse(proxy) && /^https?:/i.test(proxy))) {
    throw new Failure(
      "the environment's proxy must be an HTTP one, such as http://proxy.example:3128",
    );
  }
  const send: Fetch = proxy ? through(new URL(proxy), new URL(url)) : fetch;
  return {
    url,
    fetch: (address, request) =>
      send(address, { ...request, headers: { ...AGENT, ...request.headers } }),
    direct: !proxy,
  };
}

function through(proxy: URL, server: URL): Fetch {
  let dispatcher: Dispatcher | undefined;
  let hasExplained = false;
  const explain = (): void => {
    if (hasExplained) return;
    hasExplained = true;
    note(
      `That went to the proxy ${proxy.origin}. To go around it, set no_proxy=${server.hostname}`,
    );
  };
  return async (url, request) => {
    const undici = await import("undici");
    // Many proxies allow a tunnel only for https.
    dispatcher ??= new undici.ProxyAgent({ uri: proxy.href, proxyTunnel: false });
    const reply = await undici.fetch(url, { ...request, dispatcher }).catch((error: unknown) => {
      explain();
      throw error;
    });
    const isJson = reply.headers.get("Content-Type")?.includes("json");
    if (PROXY_STATUSES.includes(reply.status) && !isJson) explain();
    return reply;
  };
}
