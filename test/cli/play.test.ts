import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.ts";
import { serveCommand } from "../../src/cli/serve.ts";
import { mastermind } from "../support/command.ts";

const INTRODUCTION = [
  "Possible colors are R, G, B, Y, W, O, M, V",
  "Please enter your guess with no spaces between colors. Colors cannot be repeated",
];

test.each([
  [
    "YRVW",
    "Guess 1: RGBY|W__W|Guess 2: WRYO|WRW_|Guess 3: YRWM|RRW_|Guess 4: YRVM|RRR_|Guess 5: YRVW|You win!",
  ],
  [
    "VGOB",
    "Guess 1: RGBY|_RW_|Guess 2: YRGB|__WR|Guess 3: YGBR|_RW_|Guess 4: WOMV|_W_W|Guess 5: OMRY|W___|You lose!",
  ],
  [
    "RMVW",
    "Guess 1: RGBY|R___|Guess 2: RRGB|Colors cannot be repeated, try again|Guess 2: MNOP|N is not a valid color, try again|Guess 2: RMOV|RR_W|Guess 3: RMVY|RRR_|Guess 4: RMVW|You win!",
  ],
])("the secret %s gives the assignment's printed game", async (secret, transcript) => {
  const input = transcript.match(/(?<=: )\w+/g).join("\n");
  expect(await mastermind(`play --secret ${secret}`, { input })).toEqual({
    status: 0,
    stdout: `${[...INTRODUCTION, ...transcript.split("|")].join("\n")}\n`,
    stderr: "",
  });
});

test("lower case, spaces, a BOM, CRLF and blank lines just work", async () => {
  const { stdout } = await mastermind("play --secret rbgo", {
    input: "\uFEFFv o g y\r\n\r\nrgb\r\n rbgo \r\n",
  });
  expect(stdout).toContain(
    "Guess 1: VOGY\n_WR_\nGuess 2: RGB\nIt has 3 colors, not 4, try again\nGuess 2: RBGO\nYou win!",
  );
});

test("the end of the input ends the game cleanly", async () => {
  expect(await mastermind("play --variant classic --secret 1234", { input: "1122" })).toEqual({
    status: 0,
    stdout: expect.stringMatching(/Guess 1: 1122\n1 1\nGuess 2: \nThe input ended/),
    stderr: "",
  });
});

test.each([
  ["play --secret RRGB", "cannot be repeated"],
  ["play --variant chess", "digits, nonzero"],
  ["bot --games many", "whole number"],
  ["bot --strategy knuth", "such as classic"],
  ["bot --event final", "--url"],
  ["admin hide Bot", "MASTERMIND_ADMIN_TOKEN"],
])("%s fails with one sentence", async (line, cause) => {
  const { status, stdout, stderr } = await mastermind(line);
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([
    1,
    "",
    [expect.stringContaining(cause)],
  ]);
});

test("every command's help has an example", () => {
  const withSubcommands = (command) => [command, ...command.commands.flatMap(withSubcommands)];
  const commands = withSubcommands(createProgram(serveCommand));
  expect(commands.map((command) => command.name())).toContain("amend");
  for (const command of commands) {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(/Example:\n.*mastermind/);
  }
});
