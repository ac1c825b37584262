import { runProgram } from "./program.ts";
import { serveCommand } from "./serve.ts";

await runProgram(serveCommand);
