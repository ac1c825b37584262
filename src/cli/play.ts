import { createInterface } from "node:readline";
import { Command } from "commander";
import {
  describeFault,
  drawSecret,
  findFault,
  normalizeCode,
  parseSecret,
} from "../game/rules/codes.ts";
import { type Feedback, formatFeedback } from "../game/rules/feedback.ts";
import { GUEST, NAME_ADVICE, parseName } from "../game/rules/identifiers.ts";
import { rulesOf, type Variant, type VariantName } from "../game/rules/variants.ts";
import { capitalize } from "../game/rules/words.ts";
import { secureRandom } from "../game/secure-random.ts";
import { type MatchHost, offlineHost, serverHost } from "../referee/host.ts";
import { paint } from "../terminal/output.ts";
import { checked, example, keyOption, urlOption, variantOption } from "./options.ts";
import { connect } from "./server-api.ts";

interface PlayOptions {
  readonly variant: VariantName;
  readonly secret?: string;
  readonly url?: string;
  readonly name?: string;
  readonly key?: string;
}

export const playCommand = new Command("play")
  .description("play a game in the terminal: four of eight colors, in five guesses")
  .addOption(variantOption().default("colors"))
  .option("--secret <code>", "choose the secret")
  .addOption(urlOption("play a practice game on this server instead of offline"))
  .option("--name <name>", `your name on the server. ${NAME_ADVICE}`, checked(parseName))
  .addOption(keyOption())
  .addHelpText("after", example("mastermind play", "mastermind play --variant classic"))
  .action(async ({ variant, secret, url, name, key }: PlayOptions) => {
    const chosen = secret === undefined ? undefined : parseSecret(rulesOf(variant), secret);
    const host = url
      ? serverHost(connect(url, name && key), {
          player: name ?? GUEST,
          variant,
          practice: true,
          secrets: chosen ? [chosen] : undefined,
        })
      : offlineHost(rulesOf(variant), () => chosen ?? drawSecret(rulesOf(variant), secureRandom));
    await play(host, rulesOf(variant), chosen === undefined);
  });

async function play(host: MatchHost, variant: Variant, revealSecret: boolean): Promise<void> {
  const id = await host.start(1);
  introduce(variant);
  const input = createInterface({ input: process.stdin, terminal: false });
  const lines = input[Symbol.asyncIterator]();
  try {
    for (let turn = 1; turn <= variant.guessCap; turn++) {
      const guess = await askGuess(lines, variant, turn);
      if (guess === undefined) {
        await host.resign(id);
        return console.log("\nThe input ended before the game did.");
      }
      const [feedback] = (await host.turn(id, turn, [guess])).feedback;
      if (feedback?.right === variant.length) return console.log(paint("green", "You win!"));
      if (feedback) console.log(showFeedback(feedback));
    }
    console.log("You lose!");
    if (revealSecret) console.log(`The secret was ${(await host.read(id)).results[0]?.secret}`);
  } finally {
    input.close();
    process.stdin.destroy();
  }
}

function introduce({ symbolNoun, guessSymbols, repeats, length, feedback }: Variant): void {
  const symbols = `${symbolNoun}s`;
  console.log(`Possible ${symbols} are ${[...guessSymbols].join(", ")}`);
  console.log(
    `Please enter your guess with no spaces between ${symbols}. ${capitalize(symbols)} ${repeats ? "can" : "cannot"} be repeated`,
  );
  if (feedback === "counts") {
    console.log(`A guess has ${length} ${symbols}. Feedback is how many are right, then misplaced`);
  }
}

/** Asks until the guess is valid. Gives undefined at the end of the input. */
async function askGuess(
  lines: AsyncIterator<string>,
  variant: Variant,
  turn: number,
): Promise<string | undefined> {
  const isPiped = !process.stdin.isTTY;
  for (;;) {
    process.stdout.write(`Guess ${turn}: `);
    let line = await lines.next();
    while (isPiped && !line.done && line.value.trim() === "") line = await lines.next();
    if (line.done) return undefined;

    const guess = normalizeCode(line.value.replace(/\s/g, ""));
    // A terminal shows what was typed; echoing piped input makes the transcript read the same.
    if (isPiped) console.log(guess.replace(/\p{C}/gu, "?"));
    const fault = findFault(variant, guess);
    if (!fault) return guess;
    console.log(`${capitalize(describeFault(variant, fault))}, try again`);
  }
}

function showFeedback(feedback: Feedback): string {
  return formatFeedback(feedback).replace(/[RW]/g, (peg) =>
    paint(peg === "R" ? ["red", "bold"] : "bold", peg),
  );
}
