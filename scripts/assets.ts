import { buildScripts } from "../src/cli/bundle.ts";

await buildScripts("public/js");
