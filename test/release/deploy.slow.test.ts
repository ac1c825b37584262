// A deploy migrates before it uploads, so the last release's own code must run on today's schema.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { ApiClient } from "../../src/api/client.ts";
import { ADMIN_TOKEN, LocalServer } from "../support/local-server.ts";

const RELEASE = "82f0d50";
const FOLDER = `.wrangler/release-${RELEASE}`;
/** Today's configuration names an object that the release never calls. */
const ENTRY = `export * from "./src/index.ts";
export { default } from "./src/index.ts";
export class ChoresObject {}`;

const flags = [`${FOLDER}/entry.ts`];
const server = new LocalServer(flags);

afterAll(async () => {
  await server.dispose();
  rmSync(FOLDER, { recursive: true, force: true });
});

test(`${RELEASE} runs on the newest schema, and today's code takes over its live games`, async () => {
  mkdirSync(FOLDER, { recursive: true });
  execFileSync("git", [
    "archive",
    "--output",
    `${FOLDER}/src.tar`,
    RELEASE,
    "src",
    "tsconfig.json",
  ]);
  execFileSync("tar", ["-xf", "src.tar"], { cwd: FOLDER });
  writeFileSync(flags[0], ENTRY);
  const { url } = await server.start();
  const as = (token) => (name, input) => new ApiClient({ url, token }).call(name, input ?? {});
  const admin = as(ADMIN_TOKEN);
  await expect(
    admin("GET /admin/events/{slug}/entries", { params: { slug: "final" } }),
  ).rejects.toThrow("no such path");

  const { keys } = await admin("POST /admin/keys", { body: { names: ["Ada", "Bob", "Gone"] } });
  const times = { opensAt: "2020-01-01T00:00Z", closesAt: "2099-01-01T00:00Z" };
  const event = { slug: "final", variant: "classic", games: 2, entrants: ["Ada", "Bob"], ...times };
  await admin("POST /admin/events", { body: event });
  const start = async ({ name, key }) => ({
    id: (await as(key)("POST /matches", { body: { player: name, games: 1, event: "final" } })).id,
  });
  const [ended, voided, live] = [await start(keys[0]), await start(keys[1]), await start(keys[1])];
  await admin("POST /matches/{id}/resign", { params: ended });
  await admin("POST /admin/matches/{id}/void", { params: voided, body: { reason: "Power cut" } });
  await admin("PATCH /admin/players/{name}", { params: { name: "Bob" }, body: { name: "Robo" } });
  await admin("DELETE /admin/players/{name}", { params: { name: "Gone" } });
  await admin("POST /admin/sweep");
  const progress = async () => (await admin("GET /events/{slug}", { params: event })).progress;
  await expect
    .poll(progress)
    .toMatchObject([{ ended: 1 }, { player: "Robo", started: 1, ended: 0 }]);
  expect((await fetch(`${url}/events/final`)).status).toBe(200);

  await server.kill("SIGINT");
  flags.pop();
  await server.start();
  expect(await admin("POST /matches/{id}/resign", { params: live })).toMatchObject({
    player: "Robo",
  });
  await expect.poll(progress).toMatchObject([{ ended: 1 }, { started: 1, ended: 1 }]);
});
