// The command that a server offers at /mastermind.mjs. It needs only Node, so it cannot serve.
import { Command } from "commander";
import { Failure } from "../terminal/failure.ts";
import { runProgram } from "./program.ts";

const serveCommand = new Command("serve")
  .description("not in this file: it needs the whole project")
  .allowUnknownOption()
  .allowExcessArguments()
  .action(() => {
    throw new Failure("this file cannot serve; run npm ci && npm start in a copy of the project");
  });

await runProgram(serveCommand);
