import { checkServer } from "../src/check/check.ts";
import { type Check, deploy } from "../src/hosting/deploy.ts";
import { fetchFor } from "../src/hosting/fetch.ts";
import { PACKAGE_ROOT } from "../src/hosting/package.ts";
import { proxyFor } from "../src/hosting/proxy.ts";
import { runWrangler } from "../src/hosting/wrangler.ts";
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
