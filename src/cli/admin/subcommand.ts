import { Command, Option } from "commander";
import { Failure } from "../../terminal/failure.ts";
import { example, serverOption } from "../options.ts";
import { ServerApi } from "../server-api.ts";

export interface AdminOptions {
  readonly url: string;
  readonly token?: string;
}

export function adminSubcommand(name: string, description: string, sample: string): Command {
  return new Command(name)
    .description(description)
    .addOption(serverOption())
    .addOption(new Option("--token <token>", "the admin token").env("MASTERMIND_ADMIN_TOKEN"))
    .addHelpText("after", example(`mastermind admin ${sample}`));
}

export function adminApi({ url, token = process.env.ADMIN_TOKEN }: AdminOptions): ServerApi {
  if (token?.trim()) return new ServerApi(url, token);
  throw new Failure("this needs the admin token; set MASTERMIND_ADMIN_TOKEN to it");
}
