import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { expect, test, vi } from "vitest";
import { deploy } from "../../../src/cli/hosting/deploy.ts";
import { scratch } from "../../support/command.ts";

const WORKER_URL = "https://mastermind.example.workers.dev";
const CONFIG = readFileSync("wrangler.toml", "utf8").replace(/^database_id.*\n/m, "");
const SETTINGS = '\n# For the final\n[vars]\nREGISTRATION = "closed"\n';

/** A checkout, and a stand-in for wrangler with an account that refuses steps out of order. */
function standIn({ loggedIn = true, config = CONFIG + SETTINGS } = {}) {
  const root = mkdtempSync(join(scratch, "deploy-"));
  const read = (file) => readFileSync(join(root, file), "utf8");
  writeFileSync(join(root, "wrangler.toml"), config);
  const name = parse(config).d1_databases[0].database_name;
  const account = {
    databases: [{ name: "other", uuid: "x" }],
    migrated: false,
    live: false,
    tokens: [],
  };
  const steps = {
    "whoami --json": () => '{"loggedIn": true}',
    "d1 list --json": () => JSON.stringify(account.databases, null, 2),
    [`d1 create ${name}`]: () => account.databases.push({ name, uuid: "the-id" }),
    [`d1 migrations apply ${name} --remote`]: () => {
      expect(parse(read("wrangler.toml")).d1_databases[0].database_id).toBe("the-id");
      account.migrated = true;
    },
    deploy: ({ env }) => {
      expect(account.migrated).toBe(true);
      account.live = true;
      const entries = [
        { type: "wrangler-session" },
        { type: "deploy", version_id: "1", targets: ["schedule: */15 * * * *", WORKER_URL] },
      ];
      writeFileSync(
        env.WRANGLER_OUTPUT_FILE_PATH,
        entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""),
      );
    },
    "secret list --format json": () => {
      expect(account.live).toBe(true);
      return JSON.stringify(account.tokens.map(() => ({ name: "ADMIN_TOKEN" })));
    },
    "secret put ADMIN_TOKEN": ({ input }) => account.tokens.push(input),
  };

  const said = [];
  const check = vi.fn(async (url, token) =>
    expect([url, token]).toEqual([WORKER_URL, account.tokens[0]]),
  );
  const attempt = ({ failAt = 0, afterActing = false, stderr = "✘ [ERROR] fetch failed" } = {}) => {
    let calls = 0;
    const wrangler = async (args, options) => {
      if (!loggedIn) return { ok: false, stdout: '{\n  "loggedIn": false\n}', stderr: "" };
      const fails = ++calls === failAt;
      const step = steps[args.join(" ").replace(/ --config .*/, "")];
      const stdout = fails && !afterActing ? "" : String(step(options));
      return { ok: !fails, stdout, stderr: fails ? stderr : "" };
    };
    return deploy(root, wrangler, (line) => said.push(line), check);
  };

  const expectDeployedOnce = () => {
    expect([account.databases.length, account.tokens]).toEqual([2, [read(".admin-token").trim()]]);
    expect(read("wrangler.toml").replace('database_id = "the-id"\n', "")).toBe(config);
    expect(statSync(join(root, ".admin-token")).mode & 0o077).toBe(0);
    expect(check).toHaveBeenCalled();
    expect(said.at(-1)).toContain(`${WORKER_URL}/organizer#token=${account.tokens[0]}`);
  };
  return { root, said, check, account, attempt, expectDeployedOnce };
}

test("a second deploy keeps the database, the token and the organizer's settings", async () => {
  const { attempt, expectDeployedOnce } = standIn();
  await attempt();
  await attempt();
  expectDeployedOnce();
});

const withDatabase = (name, id) =>
  CONFIG.replace(
    /^database_name.*/m,
    `database_name = "${name}"${id ? `\ndatabase_id = "${id}"` : ""}`,
  );

test("a second server gets the database that its configuration names", async () => {
  const { attempt, account } = standIn({ config: withDatabase("spring") });
  account.databases[0].name = "mastermind";
  await attempt();
  expect(account.databases.map(({ name }) => name)).toEqual(["mastermind", "spring"]);
});

test.each([
  [withDatabase("spring", "x"), "is that of the database other"],
  [withDatabase("mastermind", "gone"), "is not in this account"],
  [withDatabase("other"), "may be another server's"],
])("a database that may be the wrong one is never bound (%#)", async (config, cause) => {
  const { attempt, account } = standIn({ config });
  await expect(attempt()).rejects.toThrow(cause);
  expect(account).toMatchObject({ migrated: false, live: false });
});

const faults = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((failAt) =>
  [false, true].map((afterActing) => ({ failAt, afterActing })),
);

test.each(faults)("a deploy can be repeated after %j", async (fault) => {
  const { attempt, expectDeployedOnce } = standIn();
  await expect(attempt(fault)).rejects.toThrow("fetch failed");
  await attempt();
  expectDeployedOnce();
});

test("not being logged in gets one sentence", async () => {
  await expect(standIn({ loggedIn: false }).attempt()).rejects.toThrow(
    /^you are not logged in[^\n]*wrangler login/,
  );
});

test("a bad setting stops the deploy before it starts", async () => {
  const { attempt, account } = standIn({ config: `${CONFIG}\n[vars]\nDAILY_BUDGET = "lots"\n` });
  await expect(attempt()).rejects.toThrow("DAILY_BUDGET");
  expect(account.databases).toHaveLength(1);
});

test("a deploy fails if its check does, and says so when it has no token to check with", async () => {
  const { root, said, check, attempt } = standIn();
  check.mockRejectedValue(new Error("the pages are down"));
  await expect(attempt()).rejects.toThrow("the pages are down");
  rmSync(join(root, ".admin-token"));
  await attempt();
  expect(said.at(-1)).toContain(`admin check --url ${WORKER_URL}`);
});

const refusedUpload = (cause) => ({
  failAt: 6,
  stderr: `▲ [WARNING] a remark\n\n\x1b[31m✘ [ERROR]\x1b[0m A request to the Cloudflare API failed.\n\n  ${cause}\n\n🪵  Logs were written to "a.log"\n`,
});

test("a failure shows the cause that wrangler prints below its error", async () => {
  const { message } = await standIn()
    .attempt(refusedUpload("Too many crons [code: 10072]"))
    .catch((error) => error);
  expect(message).toMatch(/upload the Worker.*API failed.*Too many crons.*safe to run again/s);
  expect(message).not.toMatch(/remark|a\.log/);
});

test("an account with no subdomain is told how to get one", async () => {
  const { message } = await standIn()
    .attempt(refusedUpload("Refused [code: 10063]"))
    .catch((error) => error);
  expect(message).toContain("Workers & Pages");
  expect(message).not.toContain("safe to run again");
});

test("no log is stored, since its lines would carry URLs", () => {
  expect(parse(CONFIG).observability.logs).toMatchObject({
    persist: false,
    invocation_logs: false,
  });
});
