// See test/release/README.md.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runWrangler } from "../../src/cli/hosting/wrangler.ts";
import { csvDifferences, differences, readRecords } from "../release/compare.ts";
import { mastermind } from "../support/command.ts";
import { ADMIN_TOKEN, LocalServer } from "../support/local-server.ts";

const PINS = "test/release/aa8e143";
const server = new LocalServer();

beforeAll(async () => {
  const flags = ["--local", "--persist-to", server.folder, "--file", `${PINS}/database.sql`];
  expect(await runWrangler(["d1", "execute", "mastermind", ...flags])).toMatchObject({ ok: true });
  await server.start();
});
afterAll(() => server.dispose());

test.each(readRecords(readFileSync(`${PINS}/command.jsonl`, "utf8")))(
  "$line prints what the release printed",
  async ({ line, input, csv, json, text }) => {
    const env = { MASTERMIND_URL: server.url, MASTERMIND_ADMIN_TOKEN: ADMIN_TOKEN };
    const { status, stdout, stderr } = await mastermind(line, {
      input,
      env,
      args: input ? ["--yes"] : [],
    });
    expect(status, stderr).toBe(0);
    if (csv) expect(csvDifferences(csv, stdout)).toEqual([]);
    else expect(differences(json ?? text, json ? JSON.parse(stdout) : stdout.trim())).toEqual([]);
  },
);
