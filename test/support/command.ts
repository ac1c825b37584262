// Runs programs as a user would, from Node.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { LocalServer, MASTERMIND_BIN } from "./local-server.ts";

export const scratch = mkdtempSync(join(tmpdir(), "mastermind-test-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function scratchFile(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(MASTERMIND_|ADMIN_TOKEN|npm_(?!config_registry))/.test(name),
);

/** Resolves to how the program ended. The promise also has the `child`, while it runs. */
export function run(file, args, { input = "", env, ...options } = {}) {
  const child = spawn(file, args, {
    env: { ...Object.fromEntries(inherited), XDG_STATE_HOME: scratch, ...env },
    ...options,
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of Object.keys(output)) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  child.stdin.on("error", () => undefined).end(input);
  const ended = new Promise((resolve) =>
    child.on("close", (status) => resolve({ status, ...output })),
  );
  return Object.assign(ended, { child });
}

/** `line` is split at spaces; `options.args` follow it whole. */
export function mastermind(line, { args = [], ...options } = {}) {
  return run(process.execPath, [MASTERMIND_BIN, ...line.split(" "), ...args], options);
}

export function serverForThisFile(flags) {
  const server = new LocalServer(flags);
  beforeAll(() => server.start());
  afterAll(() => server.dispose());
  return server;
}

export const getJson = async (server, path) => (await fetch(`${server.url}/api/v1${path}`)).json();

/** A stand-in for a bad network. `meddle` may answer by itself, or forward and lose the reply. */
export async function proxyTo(server, meddle) {
  const proxy = createServer(async (request, response) => {
    const chunks = await request.toArray();
    const { method, url, headers } = request;
    const forward = () =>
      fetch(server.url + url, {
        method,
        headers: {
          authorization: headers.authorization ?? "",
          ...(headers["idempotency-key"] && { "idempotency-key": headers["idempotency-key"] }),
        },
        body: method === "GET" ? undefined : Buffer.concat(chunks),
      });
    const reply = await meddle(request, forward);
    if (!reply) return request.socket.destroy();
    const retryAfter = reply.headers.get("Retry-After");
    response
      .writeHead(reply.status, retryAfter ? { "Retry-After": retryAfter } : {})
      .end(await reply.text());
  });
  await new Promise((listening) => proxy.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void proxy.close());
  return `http://127.0.0.1:${proxy.address().port}`;
}
