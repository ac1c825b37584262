import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { fetchFor } from "../../../src/cli/hosting/fetch.ts";
import { proxyFor } from "../../../src/cli/hosting/proxy.ts";

const PROXY = "http://proxy.test:3128/";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["http://a.test", { http_proxy: PROXY }, PROXY],
  ["http://a.test", { HTTP_PROXY: " proxy.test:3128 " }, PROXY],
  ["http://a.test", { http_proxy: PROXY, HTTP_PROXY: "other.test" }, PROXY],
  ["http://a.test", { https_proxy: PROXY }, undefined],
  ["http://a.test", { http_proxy: "" }, undefined],
  ["https://a.test", { HTTPS_PROXY: PROXY }, PROXY],
  ["https://a.test", { http_proxy: PROXY }, undefined],
  ["https://a.test", { all_proxy: PROXY }, PROXY],
  ["http://localhost:8787", { http_proxy: PROXY }, PROXY],
  ["http://a.test", { http_proxy: PROXY, NO_PROXY: "a.test" }, undefined],
])("%s with %j goes through %s", (url, env, proxy) => {
  expect(proxyFor(new URL(url), env)?.href).toBe(proxy);
});

test.each([
  ["*", "a.test", true],
  ["other.test, School.Test", "www.school.test", true],
  [".school.test", "school.test", true],
  ["*.school.test", "www.school.test", true],
  ["school.test", "preschool.test", false],
  ["school.test:8787", "school.test:8787", true],
  ["school.test:8787", "school.test", false],
  ["192.0.2.0/24", "192.0.2.7:8787", true],
  ["192.0.2.0/30", "192.0.2.7", false],
  ["192.0.2.0/99,2.7,", "192.0.2.7", false],
  ["localhost,127.0.0.1", "127.0.0.1:8787", true],
  ["::1", "[::1]:8787", true],
  ["[::1]:8787", "[::1]:8787", true],
])("no_proxy=%s exempts %s: %s", (no_proxy, host, isExempt) => {
  expect(proxyFor(new URL(`http://${host}`), { http_proxy: PROXY, no_proxy }) === undefined).toBe(
    isExempt,
  );
});

test("a proxy of another kind is refused by name, and its password is not shown", () => {
  const choose = () =>
    proxyFor(new URL("http://a.test"), { http_proxy: "socks5://me:word@b.test" });
  expect(choose).toThrow(/^http_proxy must be an HTTP proxy(?!.*word)/);
});

/** Answers with what it was asked, and allows no tunnel. */
async function echoingProxy() {
  const tunnels = [];
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    const body = Buffer.concat(await request.toArray()).toString();
    response.end(JSON.stringify({ url, body, login: headers["proxy-authorization"] }));
  }).on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const host = `127.0.0.1:${server.address().port}`;
  for (const name of ["http_proxy", "https_proxy"]) vi.stubEnv(name, `http://me:a%40b@${host}`);
  vi.stubEnv("no_proxy", "");
  return { host, tunnels };
}

const post = async (server, options) => {
  const request = { method: "POST", headers: {}, body: "{}" };
  return (await fetchFor(server, options)(`${server}/path`, request)).json();
};

test("plain http passes a proxy with no tunnel, and https asks for one", async () => {
  const { host, tunnels } = await echoingProxy();
  const login = `Basic ${btoa("me:a@b")}`;
  expect(await post("http://a.test")).toEqual({ url: "http://a.test/path", body: "{}", login });

  const notes = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => notes.mockRestore());
  await expect(post("https://a.test")).rejects.toThrow();
  expect(tunnels).toEqual(["a.test:443"]);
  expect(notes.mock.calls.join()).toContain(`proxy ${host}. To go around it, set no_proxy=a.test`);
});

test("a direct connection ignores the proxy", async () => {
  const { host } = await echoingProxy();
  expect(await post(`http://${host}`, { direct: true })).toEqual({ url: "/path", body: "{}" });
});
