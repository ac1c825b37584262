import type { Dispatcher } from "undici";
import type { Fetch } from "../../api/exchange.ts";
import { note } from "../../terminal/output.ts";
import { proxyFor } from "./proxy.ts";

/** Cloudflare is reported to refuse some programs' default. */
const AGENT = { "User-Agent": "mastermind-cli" };
/** What a proxy says when it will not, or cannot, pass a request on. */
const PROXY_STATUSES = [403, 407, 502, 503, 504];

/** How the command reaches `server`: through the environment's proxy, unless it must be `direct`. */
export function fetchFor(server: string, { direct = false } = {}): Fetch {
  const proxy = direct ? undefined : proxyFor(new URL(server), process.env);
  const send: Fetch = proxy ? through(proxy) : fetch;
  return (url, request) => send(url, { ...request, headers: { ...AGENT, ...request.headers } });
}

function through(proxy: URL): Fetch {
  let dispatcher: Dispatcher | undefined;
  let hasExplained = false;
  const explain = (url: string): void => {
    if (hasExplained) return;
    hasExplained = true;
    const { hostname } = new URL(url);
    note(`That went to the proxy ${proxy.host}. To go around it, set no_proxy=${hostname}`);
  };
  return async (url, request) => {
    const undici = await import("undici");
    // Many proxies allow a tunnel only for https.
    dispatcher ??= new undici.ProxyAgent({ uri: proxy.href, proxyTunnel: false });
    const reply = await undici.fetch(url, { ...request, dispatcher }).catch((error: unknown) => {
      explain(url);
      throw error;
    });
    const isJson = reply.headers.get("Content-Type")?.includes("json");
    if (PROXY_STATUSES.includes(reply.status) && !isJson) explain(url);
    return reply;
  };
}
