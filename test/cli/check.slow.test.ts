import { expect, onTestFinished, test } from "vitest";
import { checkServer } from "../../src/cli/check/check.ts";
import { mastermind, proxyTo, serverForThisFile } from "../support/command.ts";
import { ADMIN_TOKEN, freePort, LocalServer, OUTSIDE_ADDRESS } from "../support/local-server.ts";

const server = serverForThisFile();

const command = (line, { url }, token = ADMIN_TOKEN) =>
  mastermind(`admin ${line} --url ${url} --token ${token}`);

async function serverWith(...settings) {
  const another = new LocalServer(settings.flatMap((setting) => ["--var", setting]));
  onTestFinished(() => another.dispose());
  return another.start();
}

/** Checks the sound server as if `damage` were its own fault. Returns the lines that say FAIL. */
async function faultsWith(damage, url = server.url) {
  const lines = [];
  const damaged = async (address, request) => {
    const path = address.slice(url.length);
    const reply = await fetch(server.url + path, request);
    const text = await reply.text();
    const changed = damage(path, text, request) ?? text;
    return changed instanceof Response ? changed : new Response(changed, reply);
  };
  const passed = await checkServer({
    url,
    token: ADMIN_TOKEN,
    fetch: damaged,
    say: (line) => lines.push(line),
  }).then(
    () => true,
    () => false,
  );
  const faults = lines.filter((line) => line.startsWith("FAIL"));
  expect(passed).toBe(faults.length === 0);
  return faults;
}

test.each([
  [[]],
  [
    [
      "REGISTRATION:closed",
      "PLAY_REPLY:three",
      "DEFAULT_VARIANT:colors",
      "GAME_LIFETIME_SECONDS:90",
      "DAILY_BUDGET:0",
    ],
  ],
])("a sound server with the settings %j passes, and keeps no trace", async (settings) => {
  const sound = settings.length > 0 ? await serverWith(...settings) : server;
  const { status, stdout } = await command("check", sound);
  expect(status, stdout).toBe(0);
  expect(stdout).toMatch(/^ok +history +[\d,]+ ms/m);
  expect(stdout).toContain("a WebSocket opened");
  for (const setting of settings) expect(stdout).toContain(setting.replace(":", "="));
  expect((await command("players", sound)).stdout).toBe("No players yet.\n");
  expect((await command("export", sound)).stdout.trim().split("\n")).toHaveLength(1);
});

test("a bad setting, a wrong token and a stopped server are each named", async () => {
  const broken = await serverWith("PLAY_REPLY:five");
  const stopped = { url: `http://127.0.0.1:${await freePort()}` };
  for (const [ending, cause] of [
    [await command("check", broken), "PLAY_REPLY"],
    [await command("check", server, "mistyped"), "wrong_key"],
    [await command("check", stopped), "no answer"],
  ]) {
    expect([ending.status, ending.stderr]).toEqual([1, expect.stringContaining(cause)]);
  }
});

const status = (code) => new Response("<h1>Sorry</h1>", { status: code });
const claiming = (changes) => (path, text) =>
  path.endsWith("/settings") && !text.includes("error")
    ? JSON.stringify({ ...JSON.parse(text), ...changes })
    : text;

test.each([
  [/two routes.*status 403/, (path) => (path.includes("/newgame/") ? status(403) : undefined)],
  [/two routes.*PLAY_REPLY=three/, claiming({ playReply: "three" })],
  [
    /match.*wrong feedback/,
    (path, text) => (path.endsWith("/turns") ? text.replace(/"wrong":\d/, '"wrong":9') : text),
  ],
  [
    /match.*shows the secret/,
    (_path, text) => text.replaceAll('"secret":null', '"secret":"123456"'),
  ],
  [
    /history.*not reached/,
    (path, text) => (/players.*matches/.test(path) ? text.replace('"finished"', '"live"') : text),
  ],
  [/defaults.*DEFAULT_VARIANT/, claiming({ defaultVariant: "classic" })],
  [/defaults.*GAME_LIFETIME_SECONDS/, claiming({ gameLifetimeSeconds: 60 })],
  [/registration.*closed, but a stranger can play/, claiming({ registration: "closed" })],
  [
    /budget.*is spent/,
    (path, text) =>
      path.endsWith("/spending") ? text.replace(/"spent":\d+/, '"spent":60000') : text,
  ],
  [
    /keys.*wrong token/,
    (path, text) =>
      path.endsWith("/settings") && text.includes("error") ? Response.json({}) : text,
  ],
  [/standings.*status 500/, (path) => (path.includes("format=csv") ? status(500) : undefined)],
  [/pages.*\/docs/, (path) => (path === "/docs" ? status(500) : undefined)],
  [/pages.*\/js\/play.js/, (path) => (path === "/js/play.js" ? status(404) : undefined)],
  [/pages.*mastermind.mjs/, (path) => (path === "/mastermind.mjs" ? status(404) : undefined)],
  [
    /tidying up.*Check\w+ may be left/,
    (_path, _text, { method }) => (method === "DELETE" ? status(502) : undefined),
  ],
])("the fault %s is found, and no other", async (fault, damage) => {
  expect(await faultsWith(damage)).toEqual([expect.stringMatching(fault)]);
});

test("a server on the internet must count the check's games against its budget", async () => {
  const url = "https://contest.example";
  expect(await faultsWith(() => undefined, url)).toEqual([
    expect.stringMatching(/budget.*not counted/),
  ]);

  const asStranger = (address, request) =>
    fetch(address.replace(url, server.url), {
      ...request,
      headers: { ...request.headers, "CF-Connecting-IP": OUTSIDE_ADDRESS },
    });
  const lines = [];
  await checkServer({
    url,
    token: ADMIN_TOKEN,
    fetch: asStranger,
    say: (line) => lines.push(line),
  });
  expect(lines).toContainEqual(expect.stringMatching(/budget.* units by this check/));
});

test("a server whose WebSocket does not open fails the command", async () => {
  const url = await proxyTo(server, async (request, forward) =>
    request.url.startsWith("/watch") ? status(502) : forward(),
  );
  const ending = await command("check", { url });
  expect(ending.status).toBe(1);
  expect(ending.stdout).toMatch(/^FAIL live updates.*did not open/m);
});
