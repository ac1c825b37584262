import { checkServer } from "../src/cli/check/check.ts";
import { type Check, deploy } from "../src/cli/hosting/deploy.ts";
import { fetchFor } from "../src/cli/hosting/fetch.ts";
import { PACKAGE_ROOT } from "../src/cli/hosting/package.ts";
import { proxyFor } from "../src/cli/hosting/proxy.ts";
import { runWrangler } from "../src/cli/hosting/wrangler.ts";
import { reportFailure } from "../src/terminal/failure.ts";

/** A new address and a new token take a moment to reach every location. */
const PATIENCE_SECONDS = 60;

const check: Check = (url, token) =>
  checkServer({
    url,
    token,
    fetch: fetchFor(url),
    direct: !proxyFor(new URL(url), process.env),
    say: console.log,
    patienceSeconds: PATIENCE_SECONDS,
  });

await deploy(PACKAGE_ROOT, runWrangler, console.log, check).catch(reportFailure);
