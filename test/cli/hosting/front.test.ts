import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect, createServer as createRawServer } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { openFront } from "../../../src/cli/hosting/local/front.ts";
import { relayedHeaders } from "../../../src/cli/hosting/local/relay.ts";
import { freePort } from "../../support/local-server.ts";

/** Stands in for the runtime: it describes each request, and echoes on a WebSocket. */
const runtime = createServer(async (incoming, response) => {
  const { url, headers } = incoming;
  response.end(JSON.stringify({ url, headers, bytes: (await text(incoming)).length }));
}).on("upgrade", ({ url }, socket) => {
  if (url !== "/watch") return socket.end("HTTP/1.1 404 Not Found\r\nContent-Length: 2\r\n\r\nno");
  socket.write(
    "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\r\n",
  );
  socket.pipe(socket);
});
await once(runtime.listen(0, "127.0.0.1"), "listening");
const port = await freePort();
const closeFront = await openFront(
  "127.0.0.1",
  port,
  Promise.resolve({ portFor: async () => runtime.address().port }),
);
afterAll(() => [closeFront(), runtime.close()]);

function sendRaw(...requests) {
  const socket = connect(port, "127.0.0.1");
  socket.write(requests.join(""));
  return text(socket);
}

const head = (line, ...headers) =>
  [`${line} HTTP/1.1`, "Host: localhost", ...headers, "", ""].join("\r\n");

test.each([
  ["192.0.2.7", "127.0.0.1", "192.0.2.7"],
  ["::ffff:192.0.2.7", undefined, "192.0.2.7"],
  ["127.0.0.1", undefined, "127.0.0.1"],
  ["::1", "192.0.2.9", "192.0.2.9"],
])("a caller at %s who claims to be %s is %s", (peer, claimed, caller) => {
  const headers = { "cf-connecting-ip": claimed, "mf-cf-blob": "{}", authorization: "Bearer x" };
  expect(relayedHeaders(headers, peer)).toEqual({
    "cf-connecting-ip": caller,
    authorization: "Bearer x",
  });
});

test("a huge chunked body is cut short, and the connection serves the next request", async () => {
  const chunk = `100000\r\n${"x".repeat(0x100000)}\r\n`;
  const replies = await sendRaw(
    `${head("POST /big", "Transfer-Encoding: chunked")}${chunk.repeat(8)}0\r\n\r\n`,
    head("GET /next", "Connection: close"),
  );
  expect(replies).toMatch(/"url":"\/big".*"bytes":1\d{6}\}.*"url":"\/next"/s);
});

test("an offer of HTTP/2, as Java makes, is declined and the body arrives", async () => {
  const offer = head(
    "POST /java",
    "Connection: Upgrade, close",
    "Upgrade: h2c",
    "Content-Length: 2",
  );
  expect(await sendRaw(`${offer}{}`)).toMatch(/^HTTP\/1.1 200.*"url":"\/java".*"bytes":2/s);
});

test("an unescaped letter in a URL reaches the Worker, and nonsense gets a 400", async () => {
  expect(await sendRaw(head("GET /Zoë"))).toContain('"url":"/Zo%c3%ab"');
  expect(await sendRaw("nonsense\r\n\r\n")).toMatch(/^HTTP\/1.1 400/);
});

test("a WebSocket passes both ways, and a refused one is closed", async () => {
  const headers = { Connection: "Upgrade", Upgrade: "websocket" };
  const [, socket] = await once(
    request({ host: "127.0.0.1", port, path: "/watch", headers }).end(),
    "upgrade",
  );
  socket.write("ping");
  expect(String(await once(socket, "data"))).toBe("ping");
  socket.destroy();
  const refused = await sendRaw(head("GET /other", "Connection: Upgrade", "Upgrade: websocket"));
  expect(refused).toMatch(/^HTTP\/1.1 404.*no$/s);
});

test("a busy port is named", async () => {
  await expect(openFront("127.0.0.1", port)).rejects.toThrow(`port ${port} is in use`);
});

test("when the runtime hangs up, a page is asked for again, and a guess never is", async () => {
  const asked = [];
  const flaky = createServer(({ url, socket }, response) =>
    asked.push(url) % 2 === 1 ? socket.destroy() : response.end("the page"),
  );
  await once(flaky.listen(0, "127.0.0.1"), "listening");
  const own = await freePort();
  const close = await openFront(
    "127.0.0.1",
    own,
    Promise.resolve({ portFor: async () => flaky.address().port }),
  );
  onTestFinished(() => [close(), flaky.close()]);

  expect(await (await fetch(`http://127.0.0.1:${own}/code`)).text()).toBe("the page");
  await expect(
    fetch(`http://127.0.0.1:${own}/himastermind/play/AHVEDJ34/123456`),
  ).rejects.toThrow();
  expect(asked).toHaveLength(3);
});

test("a guess never follows a large body on its connection, which the runtime closes unannounced", async () => {
  const oneReplyEach = createRawServer((socket) => {
    socket.once("data", () => socket.write("HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok"));
    socket.on(
      "data",
      (bytes) => socket.bytesRead > 20_000 && bytes.includes("GET") && socket.end(),
    );
  });
  await once(oneReplyEach.listen(0, "127.0.0.1"), "listening");
  const own = await freePort();
  const backend = Promise.resolve({ portFor: async () => oneReplyEach.address().port });
  const close = await openFront("127.0.0.1", own, backend);
  onTestFinished(() => [close(), oneReplyEach.close()]);

  const url = `http://127.0.0.1:${own}`;
  await (await fetch(`${url}/api/v1/matches`, { method: "POST", body: "x".repeat(20_000) })).text();
  expect(await (await fetch(`${url}/himastermind/play/AHVEDJ34/123456`)).text()).toBe("ok");
});
