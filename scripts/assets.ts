// Wrangler runs this before it serves or deploys.
import { buildAssets } from "../src/cli/hosting/bundle.ts";
import { refuseSecondWrangler } from "../src/cli/hosting/local/other-runtimes.ts";
import { reportFailure } from "../src/terminal/failure.ts";

await buildAssets("public");
if (process.env.WRANGLER_COMMAND === "dev") await refuseSecondWrangler().catch(reportFailure);
