import { Command, Option } from "commander";
import type { Desk } from "../../admin/desk.ts";
import { canAsk, confirm } from "../../terminal/confirm.ts";
import { Failure } from "../../terminal/failure.ts";
import { clearProgress, formatTable, printable, showProgress } from "../../terminal/output.ts";
import { findRunningServer } from "../hosting/running-servers.ts";
import { example, LOCAL_URL, urlOption } from "../options.ts";
import { connect } from "../server-api.ts";

export interface AdminOptions {
  readonly url?: string;
  readonly token?: string;
  readonly yes?: boolean;
}

interface Server {
  readonly url: string;
  readonly token: string;
  /** Not to be reached through a proxy. */
  readonly direct: boolean;
}

export function adminSubcommand(name: string, description: string, sample: string): Command {
  return new Command(name)
    .description(description)
    .addOption(urlOption().env("MASTERMIND_URL"))
    .addOption(new Option("--token <token>", "the admin token").env("MASTERMIND_ADMIN_TOKEN"))
    .addHelpText("after", example(`mastermind admin ${sample}`));
}

export function yesOption(): Option {
  return new Option("-y, --yes", "go ahead without asking");
}

/** With no token given, it is the server that runs on this computer. */
export async function findServer({
  url,
  token = process.env.ADMIN_TOKEN,
}: AdminOptions): Promise<Server> {
  if (token?.trim()) return { url: url || LOCAL_URL, token, direct: false };
  const local = await findRunningServer(url || undefined);
  if (local) return { ...local, direct: true };
  throw new Failure(
    "this needs the admin token; set MASTERMIND_ADMIN_TOKEN to it, or start the server on this computer",
  );
}

export async function openDesk(options: AdminOptions): Promise<Desk> {
  const { url, token, direct } = await findServer(options);
  return {
    api: connect(url, token, { direct }),
    canAsk: canAsk(),
    confirm: (question) => confirm(question, options.yes),
    say: (line) => {
      clearProgress();
      console.log(printable(line));
    },
    table: (rows, textColumns) => console.log(formatTable(rows, textColumns)),
    progress: showProgress,
  };
}
