import { deploy } from "../src/hosting/deploy.ts";
import { PACKAGE_ROOT } from "../src/hosting/package.ts";
import { runWrangler } from "../src/hosting/wrangler.ts";
import { reportFailure } from "../src/terminal/failure.ts";

await deploy(PACKAGE_ROOT, runWrangler, console.log).catch(reportFailure);
