import { checkServer } from "../src/cli/check/check.ts";
import { type Check, deploy } from "../src/cli/hosting/deploy.ts";
import { routeTo } from "../src/cli/hosting/fetch.ts";
import { PACKAGE_ROOT } from "../src/cli/hosting/package.ts";
import { runWrangler } from "../src/cli/hosting/wrangler.ts";
import { reportFailure } from "../src/terminal/failure.ts";

/** A new address and a new token take a moment to reach every location. */
const patienceSeconds = 60;

const check: Check = (url, token) =>
  checkServer({ ...routeTo(url), token, say: console.log, patienceSeconds });

await deploy(PACKAGE_ROOT, runWrangler, console.log, check).catch(reportFailure);
