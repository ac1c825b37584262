import { buildScripts } from "../src/hosting/bundle.ts";

await buildScripts("public/js");
