import { once } from "node:events";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { leasePort } from "../../src/runner/routes/listeners.ts";
import { freePort } from "../support/local-server.ts";

function responder(heard) {
  const respond = (request, response) => {
    heard.push(request.url);
    response.end();
  };
  return { owns: () => false, respond };
}

test("what a program sent as it was killed never reaches the next run", async () => {
  const [port, heard] = [await freePort(), []];
  const first = await leasePort(port, responder([]));
  const waiting = leasePort(port, responder(heard));
  const socket = connect(port, "127.0.0.1").on("error", () => undefined);
  await once(socket, "connect");
  socket.write("GET /stale HTTP/1.1\r\nHost: localhost\r\n\r\n");
  first.end();

  const second = await waiting;
  await fetch(`http://127.0.0.1:${port}/fresh`);
  second.end();
  expect(heard).toEqual(["/fresh"]);
});
