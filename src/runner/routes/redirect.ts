import type { Launch } from "../programs/launch.ts";
import { withOption } from "../programs/unbuffered.ts";
import { findSecureAddress, mentionsRoutes } from "./addresses.ts";

export const LOOPBACK = "127.0.0.1";

/**
 * The launch, told in every way we know to send its requests to this port: by MASTERMIND_URL, and,
 * for an address in its source, by a proxy setting or a change to Node's sockets.
 */
export function redirected(launch: Launch, port: number, games: number): Launch {
  const url = `http://${LOOPBACK}:${port}`;
  // An https call cannot be served, but it can be kept from a real server.
  const stopsSecure = mentionsRoutes(launch.source) && !!findSecureAddress(launch.source);
  const schemes = stopsSecure ? ["http", "https"] : ["http"];
  const java = schemes.map(
    (scheme) => `-D${scheme}.proxyHost=${LOOPBACK} -D${scheme}.proxyPort=${port}`,
  );
  const proxies = schemes.flatMap((scheme) => [`${scheme}_proxy`, `${scheme.toUpperCase()}_PROXY`]);
  const { JAVA_TOOL_OPTIONS, NODE_OPTIONS } = launch.env;
  const env = {
    ...launch.env,
    ...Object.fromEntries(proxies.map((name) => [name, url])),
    no_proxy: undefined,
    NO_PROXY: undefined,
    MASTERMIND_URL: url,
    MASTERMIND_NAME: "Bot",
    MASTERMIND_GAMES: String(games),
    JAVA_TOOL_OPTIONS: withOption(JAVA_TOOL_OPTIONS, `${java.join(" ")} -Dhttp.nonProxyHosts=`),
    NODE_OPTIONS: withOption(NODE_OPTIONS, `--import=${nodeRedirect(port, stopsSecure)}`),
  };
  return { ...launch, env };
}

/** Node's fetch and http heed no proxy setting. */
function nodeRedirect(port: number, stopsSecure: boolean): string {
  const script = `import { Socket } from "node:net";
const { connect } = Socket.prototype;
Socket.prototype.connect = function (...given) {
  const [to] = given.flat();
  if (to?.port && (${stopsSecure} || Number(to.port) !== 443)) {
    Object.assign(to, { host: "${LOOPBACK}", port: ${port} });
  }
  return connect.apply(this, given);
};`;
  return `data:text/javascript,${encodeURIComponent(script)}`;
}
