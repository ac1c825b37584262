import { Command } from "commander";
import { NAME_ADVICE, parseName } from "../rules/identifiers.ts";
import { note } from "../terminal/output.ts";
import { checked, example, keyOption, serverOption } from "./options.ts";
import { ServerApi } from "./server-api.ts";

export const claimCommand = new Command("claim")
  .description("claim a name, and print the key that it needs from then on")
  .argument("<name>", NAME_ADVICE, checked(parseName))
  .addOption(serverOption())
  .addHelpText("after", example('export MASTERMIND_KEY="$(mastermind claim MyBot)"'))
  .action(async (wanted: string, { url }: { url: string }) => {
    const { name, key } = await new ServerApi(url).request<{ name: string; key: string }>(
      "POST",
      "/players",
      { body: { name: wanted }, repeatable: false },
    );
    note(`${name} is yours. Its key is shown only once: keep it, and set MASTERMIND_KEY to it.`);
    console.log(key);
  });

export const restartCommand = new Command("restart")
  .description("start afresh on the ladder, once a day; history stays")
  .argument("<name>", "a name that you have claimed", checked(parseName))
  .addOption(serverOption())
  .addOption(keyOption())
  .addHelpText("after", example("MASTERMIND_KEY=mm_... mastermind restart MyBot"))
  .action(async (name: string, { url, key }: { url: string; key?: string }) => {
    await new ServerApi(url, key).request("POST", `/players/${name}/restart`, {
      repeatable: false,
    });
    console.log(`Only the games that ${name} starts from now on count on the ladder.`);
  });
