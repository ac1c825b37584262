import { mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { formatDialect, readDialectBeside } from "../../src/runner/programs/dialect-file.ts";
import { plainDialect } from "../../src/runner/programs/learn.ts";
import { shellLaunch, withoutSecrets } from "../../src/runner/programs/shell-launch.ts";
import { findAddresses } from "../../src/runner/routes/addresses.ts";
import { scratch, scratchFile } from "../support/command.ts";

const GIVEN = {
  answers: ["", "4"],
  guess: ["Try #: {code}\n"],
  ignore: ["{code} left"],
  symbols: ["red", "green", "blue", "pink", "grey", "gold"],
  feedback: "{won:y/n}\n{wrong},{right}",
};
const printed = formatDialect(
  { ...plainDialect(NAMED_GAMES.classic), ...GIVEN },
  NAMED_GAMES.classic,
);

function readBeside(content) {
  scratchFile("solver.dialect", content);
  return readDialectBeside(scratchFile("solver.py", ""));
}

test.each([
  ["as printed", printed.map((line) => `  ${line}`).join("\n")],
  ["with a BOM, a comment and CRLF", `\uFEFF# mine\r\n\r\n${printed.join("\r\n")}\r\n`],
  ["as UTF-16", Buffer.from(`\uFEFF${printed.join("\n")}`, "utf16le")],
])("a learned dialect can be saved %s", (_how, content) => {
  expect(readBeside(content)).toEqual(GIVEN);
});

test.each([
  ["colour: red", "a line starts with"],
  ["guess: Try", "{code}"],
  ["feedback: {rihgt} {wrong}", "feedback is spaced"],
])("the line %j is refused with its number", (line, cause) => {
  expect(() => readBeside(`answer: y\n${line}`)).toThrow("solver.dialect, line 2");
  expect(() => readBeside(line)).toThrow(cause);
});

test("a dialect file that is a link is never followed", () => {
  const folder = mkdtempSync(join(scratch, "entry-"));
  writeFileSync(join(folder, "solver.py"), "");
  symlinkSync(scratchFile("private.txt", "answer: private"), join(folder, "solver.dialect"));
  expect([folder, join(folder, "solver.py")].map(readDialectBeside)).toEqual([
    undefined,
    undefined,
  ]);
});

test("no token or key is left in a program's environment, under any name", () => {
  const env = {
    MASTERMIND_ADMIN_TOKEN: "organizer-only",
    ADMIN_TOKEN: "x",
    MASTERMIND_KEY: "y",
    CLOUDFLARE_API_TOKEN: "z",
    MASTERMIND_URL: "http://localhost:1",
    COPY: "organizer-only",
    NOTE: `use mm_${"a".repeat(32)}`,
    PYTHONPATH: "lib",
    KEYBOARD: "es",
  };
  expect(withoutSecrets(env)).toEqual({ PYTHONPATH: "lib", KEYBOARD: "es" });
});

test("a command's source takes in the files that it imports, and no others", () => {
  scratchFile("settings.py", "WANTED");
  scratchFile("other.py", "UNWANTED");
  const { source } = shellLaunch(`python3 "${scratchFile("my bot.py", "import settings")}"`);
  expect(source.match(/\w*WANTED/g)).toEqual(["WANTED"]);
});

test.each([
  ['BASE = "http://127.0.0.1:5000/himastermind/"', "127.0.0.1:5000"],
  ['get("http://contest.example/himastermind/newgame/A")', "contest.example:80"],
  ['HTTPConnection("localhost", 8081)', "localhost:8081"],
  ['const int serverPort = 3000; host = "contest.example"', "contest.example:3000"],
  ['PORT = 7000\nurl = f"http://localhost:{PORT}"', "localhost:7000"],
])("the source %j names %s", (source, address) => {
  expect(findAddresses(source).map(({ host, port }) => `${host}:${port}`)).toContain(address);
});
