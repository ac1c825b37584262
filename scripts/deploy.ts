import { deploy } from "../src/cli/deploy.ts";
import { reportFailure } from "../src/cli/failure.ts";
import { PACKAGE_ROOT, runWrangler } from "../src/cli/wrangler.ts";

await deploy(PACKAGE_ROOT, runWrangler, console.log).catch(reportFailure);
