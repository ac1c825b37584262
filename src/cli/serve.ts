import { Command, InvalidArgumentError, Option } from "commander";
import { Failure } from "../terminal/failure.ts";
import { DEFAULT_PORT } from "./hosting/local/addresses.ts";
import { exitWith, type ServeOptions, serve } from "./hosting/local/serve.ts";
import { example, wholeNumber } from "./options.ts";

type Vars = ServeOptions["vars"];
type Flags = Omit<ServeOptions, "vars"> & { var?: Vars };

const LOG_LEVELS = ["debug", "info", "log", "warn", "error", "none"];

export const serveCommand = new Command("serve")
  .description("run the server on this computer, with no account or network")
  .option("--classroom", "serve the local network, and keep the settings")
  .option("--port <number>", `the port (default: ${DEFAULT_PORT})`, wholeNumber(1, 65535))
  .option("--ip <address>", "the address to listen on (default: localhost)")
  .option("--persist-to <folder>", "where to keep the database and live games")
  .option("--var <NAME:value...>", "a setting, such as REGISTRATION:closed", addVar)
  .addOption(new Option("--inspector-port <number>").argParser(wholeNumber(0, 65535)).hideHelp())
  .addOption(new Option("--log-level <level>").choices(LOG_LEVELS).hideHelp())
  .addOption(new Option("--config <file>").hideHelp())
  .argument("[flags...]", "other flags of wrangler dev, which then runs the server")
  .allowUnknownOption()
  .addHelpText(
    "after",
    example(
      "mastermind serve --port 9000 --var DEFAULT_VARIANT:classic",
      "mastermind serve --classroom --var REGISTRATION:closed",
    ),
  )
  .action((rest: string[], flags: Flags) => start(rest, flags).catch(exitWith));

async function start(rest: string[], { var: vars = {}, ...flags }: Flags): Promise<void> {
  // These two ask for what happens anyway.
  const others = rest.filter(
    (flag) => !/^--(local|show-interactive-dev-session=false)$/.test(flag),
  );
  const unknown = others.find((flag, index) => index > 0 || flag.startsWith("-"));
  if (unknown && flags.classroom) {
    throw new Failure(`--classroom does not go with ${unknown}; --help lists the flags that do`);
  }
  const needsWrangler = unknown || (flags.logLevel === "debug" && !flags.classroom);
  if (needsWrangler) return serve({ ...flags, vars }, others);
  return serve({ ...flags, vars, entry: others[0] });
}

function addVar(text: string, vars: Vars | undefined): Vars {
  const [, name, value = ""] = /^([^:=]+):(.*)$/s.exec(text) ?? [];
  if (name) return { ...vars, [name]: value };
  throw new InvalidArgumentError("Use NAME:value, with a colon.");
}
