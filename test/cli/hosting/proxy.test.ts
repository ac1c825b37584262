import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { routeTo } from "../../../src/cli/hosting/fetch.ts";

afterEach(() => vi.unstubAllEnvs());

test("a proxy of another kind is refused, and its password is not shown", () => {
  vi.stubEnv("http_proxy", "socks5://me:word@b.test");
  vi.stubEnv("no_proxy", "other.test");
  expect(() => routeTo("http://a.test")).toThrow(/must be an HTTP one(?!.*word)/);
  expect(routeTo("http://other.test").direct).toBe(true);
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
  for (const name of ["http_proxy", "https_proxy"]) vi.stubEnv(name, `me:a%40b@${host}`);
  vi.stubEnv("no_proxy", "other.test");
  return { host, tunnels };
}

const post = async (server, options) => {
  const request = { method: "POST", headers: {}, body: "{}" };
  return (await routeTo(server, options).fetch(`${server}/path`, request)).json();
};

test("plain http passes a proxy with no tunnel, and https asks for one", async () => {
  const { host, tunnels } = await echoingProxy();
  const login = `Basic ${btoa("me:a@b")}`;
  expect(await post("http://a.test")).toEqual({ url: "http://a.test/path", body: "{}", login });

  const notes = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => notes.mockRestore());
  await expect(post("https://a.test")).rejects.toThrow();
  expect(tunnels).toEqual(["a.test:443"]);
  expect(notes.mock.calls.join()).toContain(
    `proxy http://${host}. To go around it, set no_proxy=a.test`,
  );
});

test("a direct connection ignores the proxy", async () => {
  const { host } = await echoingProxy();
  expect(await post(`http://${host}`, { direct: true })).toEqual({ url: "/path", body: "{}" });
});
