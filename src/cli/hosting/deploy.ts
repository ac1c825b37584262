import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "smol-toml";
import { organizerLink } from "../../admin/links.ts";
import { type RawSettings, readSettings } from "../../api/settings.ts";
import { COMMAND } from "../../terminal/command-name.ts";
import { Failure } from "../../terminal/failure.ts";
import { recordDatabase } from "./database.ts";
import { newToken } from "./local/classroom-settings.ts";
import { causeOf, parseList, type Step, type Wrangler, type WranglerResult } from "./wrangler.ts";

/** Where the admin token is kept for its owner. Git ignores it. */
const TOKEN_FILE = ".admin-token";

/** Tries the deployed server, and throws if something is wrong with it. */
export type Check = (url: string, token: string) => Promise<void>;

/** Every step looks before it acts, so a deploy that stopped anywhere can simply be run again. */
export async function deploy(
  root: string,
  wrangler: Wrangler,
  say: (line: string) => void,
  check: Check,
): Promise<void> {
  const configPath = join(root, "wrangler.toml");
  const step: Step = async (what, args, options) => {
    const result = await wrangler([...args, "--config", configPath], options);
    if (result.ok) return result.stdout;
    throw stepFailure(what, result);
  };

  readSettings((parse(readFileSync(configPath, "utf8")).vars ?? {}) as RawSettings);
  await requireLogin(wrangler);
  const database = await recordDatabase(configPath, step, say);

  // The code that is live now runs on the new schema for a moment; never the other way round.
  say('Applying migrations. Where wrangler says "preview database", it means your real one.');
  await step("apply the migrations", ["d1", "migrations", "apply", database, "--remote"]);
  say(
    "Uploading the Worker. If wrangler warns that it will override the dashboard, answer yes: the settings and secrets that you made there are kept, unless wrangler.toml names them too.",
  );
  const url = await uploadWorker(step);
  const tokenPath = join(root, TOKEN_FILE);
  await ensureAdminToken(step, tokenPath, say);
  say(url ? `Deployed: ${url}` : "Deployed, with no workers.dev address or domain to show");

  if (url && existsSync(tokenPath)) {
    const token = readFileSync(tokenPath, "utf8").trim();
    await check(url, token);
    return say(`The organizer's page. Keep this link to yourself:\n${organizerLink(url, token)}`);
  }
  say(
    `It is not checked, for want of ${url ? TOKEN_FILE : "an address"}. Run: ${COMMAND} admin check --url ${url ?? "URL"} --token TOKEN`,
  );
}

function stepFailure(what: string, result: WranglerResult): Failure {
  const cause = causeOf(result);
  const said = cause ? `Wrangler said:\n${cause.replace(/^/gm, "  ")}` : "Wrangler gave no cause.";
  const remedy = /\b10063\b|(need|register) a workers\.dev subdomain/.test(cause)
    ? "Your account has no workers.dev subdomain yet. Open https://dash.cloudflare.com and go to Workers & Pages once, which makes one. Then run npm run deploy again."
    : "Once that is put right, npm run deploy is safe to run again.";
  return new Failure(`could not ${what}. ${said}\n${remedy}`);
}

async function requireLogin(wrangler: Wrangler): Promise<void> {
  const result = await wrangler(["whoami", "--json"]);
  if (result.ok) return;
  if (!/"loggedIn":\s*false/.test(result.stdout + result.stderr)) {
    throw stepFailure("check your Cloudflare login", result);
  }
  throw new Failure(
    "you are not logged in to Cloudflare; run npx wrangler login, then npm run deploy again",
  );
}

/** Attached, because wrangler may ask before it replaces a Worker that the dashboard has changed. */
async function uploadWorker(step: Step): Promise<string | undefined> {
  const folder = mkdtempSync(join(tmpdir(), "mastermind-deploy-"));
  const outputPath = join(folder, "output.ndjson");
  try {
    const env = { WRANGLER_OUTPUT_FILE_PATH: outputPath };
    await step("upload the Worker", ["deploy"], { attached: true, env });
    const lines = existsSync(outputPath) ? readFileSync(outputPath, "utf8").trim().split("\n") : [];
    const entry = lines
      .map((line) => JSON.parse(line) as { type: string; version_id?: string; targets?: string[] })
      .find(({ type }) => type === "deploy");
    // Declining one of wrangler's questions ends it with success, and with no version.
    if (!entry?.version_id) throw new Failure("the upload was cancelled, so nothing was deployed");
    return entry.targets?.map(addressOf).find(Boolean);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Wrangler lists routes' patterns and the cron among a deploy's targets too. */
function addressOf(target: string): string | undefined {
  const domain = /^(\S+) \(custom domain/.exec(target)?.[1];
  return domain ? `https://${domain}` : /^https:\/\/[^\s*]+$/.exec(target)?.[0];
}

async function ensureAdminToken(
  step: Step,
  tokenPath: string,
  say: (line: string) => void,
): Promise<void> {
  const secrets = await step("list the Worker's secrets", ["secret", "list", "--format", "json"]);
  if (parseList<{ name: string }>(secrets).some(({ name }) => name === "ADMIN_TOKEN")) {
    const copy = existsSync(tokenPath) ? `; your copy is in ${TOKEN_FILE}` : "";
    return say(`The admin token is unchanged${copy}`);
  }
  // Saved before it is sent, so that no failure can leave the server with a token that nobody has.
  const token = newToken();
  writeFileSync(tokenPath, `${token}\n`, { mode: 0o600 });
  await step("set the admin token", ["secret", "put", "ADMIN_TOKEN"], { input: token });
  say(`The admin token is in ${TOKEN_FILE}; keep it private`);
}
