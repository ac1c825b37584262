import { buildScripts } from "../src/cli/assets.ts";

await buildScripts("public/js");
