import { Command } from "commander";
import { NoAnswer } from "../api/exchange.ts";
import { NAME_ADVICE, parseName } from "../game/rules/identifiers.ts";
import { Refusal } from "../game/rules/refusal.ts";
import { note } from "../terminal/output.ts";
import { checked, example, keyOption, serverOption } from "./options.ts";
import { connect } from "./server-api.ts";

export const claimCommand = new Command("claim")
  .description("claim a name, and print the key that it needs from then on")
  .argument("<name>", NAME_ADVICE, checked(parseName))
  .addOption(serverOption())
  .addHelpText("after", example('export MASTERMIND_KEY="$(mastermind claim MyBot)"'))
  .action(async (wanted: string, { url }: { url: string }) => {
    const { name, key } = await connect(url)
      .call("POST /players", { body: { name: wanted } })
      .catch((error: unknown) => {
        if (mayHaveActed(error)) {
          note(
            `${wanted} may have been claimed all the same. Try again; if it is taken, ask the organizer for its key or choose another name.`,
          );
        }
        throw error;
      });
    note(`${name} is yours. Its key is shown only once: keep it, and set MASTERMIND_KEY to it.`);
    console.log(key);
  });

function mayHaveActed(error: unknown): boolean {
  if (error instanceof NoAnswer) return error.reached;
  return error instanceof Refusal && error.code === "unavailable";
}

export const restartCommand = new Command("restart")
  .description("start afresh on the ladder, once a day; history stays")
  .argument("<name>", "a name that you have claimed", checked(parseName))
  .addOption(serverOption())
  .addOption(keyOption())
  .addHelpText("after", example("MASTERMIND_KEY=mm_... mastermind restart MyBot"))
  .action(async (name: string, { url, key }: { url: string; key?: string }) => {
    await connect(url, key).call("POST /players/{name}/restart", { params: { name } });
    console.log(`Only the games that ${name} starts from now on count on the ladder.`);
  });
