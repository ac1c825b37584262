// Wrangler runs this before it serves or deploys.
import { buildAssets } from "../src/hosting/bundle.ts";

await buildAssets("public");
