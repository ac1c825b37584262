import { createHash } from "node:crypto";
import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readContents } from "../../src/judge/files.ts";
import { findCandidates } from "../../src/judge/languages/languages.ts";
import { findSubmissions } from "../../src/judge/submissions.ts";
import { contentsOf, folderOf } from "../support/submissions.ts";

const namesIn = (...paths) => findSubmissions(paths).submissions.map(({ name }) => name);

describe("finding submissions", () => {
  it("takes a class's programs and folders, and lists what else is there", () => {
    const folder = folderOf({
      "Bot 10.PY": "",
      "Bot 2.py": "",
      "Bot 2.dialect": "",
      "no-extension": "#!/usr/bin/env python3\n",
      "essay/notes.txt": "",
      "late.zip": "",
      "unpacked.zip": "",
      "unpacked/bot.c": "",
      "other.kt": "",
      README: "Read me",
      "roster.csv": "",
      ".DS_Store": "",
      "._Bot 2.py": "",
      "__MACOSX/._late.zip": "",
      "last week/index.html": "",
      "last week/results.json": '{"seed": "1", "certainty": "real", "entries": []}',
      "web/index.html": "",
      "web/results.json": "{}",
      "web/bot.js": "",
    });
    symlinkSync("Bot 2.py", join(folder, "link.py"));
    expect(namesIn(folder)).toEqual([
      "Bot 2.py",
      "Bot 10.PY",
      "essay",
      "late.zip",
      "no-extension",
      "other.kt",
      "unpacked",
      "web",
    ]);
    expect(findSubmissions([folder]).skipped).toEqual([
      "last week",
      "link.py (a link)",
      "README",
      "roster.csv",
      "unpacked.zip",
    ]);
  });

  it("tells several paths of one name apart, and takes a repeated path once", () => {
    const folder = folderOf({ "v1/bot.py": "", "v2/bot.py": "" });
    const [one, two] = ["v1/bot.py", "v2/bot.py"].map((path) => join(folder, path));
    expect(namesIn(one, two, one, join(folder, "v2/"))).toEqual([one, two, "v2"]);
  });

  it("refuses a missing path, an empty class and a class that is still packed", () => {
    const folder = folderOf({ "empty/README.md": "", "class.zip": "" });
    expect(() => namesIn(join(folder, "gone"))).toThrow("no file or folder");
    expect(() => namesIn(join(folder, "empty"))).toThrow("no source files");
    expect(() => namesIn(join(folder, "class.zip"))).toThrow("unpack it");
  });
});

describe("reading a submission", () => {
  it.each([
    ["CRLF", Buffer.from("echo é\r\necho\r\n")],
    ["a BOM", Buffer.from("\uFEFFecho é\necho\n")],
    ["UTF-16", Buffer.from("\uFEFFecho é\r\necho\r\n", "utf16le")],
    ["Latin-1", Buffer.from("echo é\necho\n", "latin1")],
  ])("reads source saved with %s, and hashes it as it was saved", (_, bytes) => {
    const { sources, hash } = contentsOf(join(folderOf({ "bot.sh": bytes }), "bot.sh"));
    expect(sources.map(({ text }) => text)).toEqual(["echo é\necho\n"]);
    expect(hash).toBe(createHash("sha256").update(bytes).digest("hex"));
  });

  it("looks inside wrapping folders, keeps data and libraries, and follows no link", () => {
    const folder = folderOf({
      "__MACOSX/._bot": "",
      "bot/bot/main.js": "",
      "bot/bot/book.txt": "",
      "bot/bot/node_modules/left/index.js": "",
      "bot/bot/.git/hook.py": "",
      "bot/bot/myenv/pyvenv.cfg": "",
      "bot/bot/myenv/bin/activate.py": "",
    });
    symlinkSync(folderOf({ "private.js": "" }), join(folder, "bot/bot/link"));
    const { sources, others } = contentsOf(folder);
    expect(sources.map(({ path }) => path)).toEqual(["main.js"]);
    expect([...others.keys()]).toEqual(["book.txt", "node_modules/left/index.js"]);
  });

  it("reads files whose names are not UTF-8", () => {
    const folder = folderOf({});
    writeFileSync(Buffer.from(`${folder}/bot-é.py`, "latin1"), "pass");
    const [{ name, item }] = findSubmissions([folder]).submissions;
    expect([name, readContents(item).sources[0].text]).toEqual(["bot-é.py", "pass"]);
  });

  it("refuses one that is too large", () => {
    const folder = folderOf({ "bot.py": "", "table.bin": "" });
    truncateSync(join(folder, "table.bin"), 51 * 2 ** 20);
    expect(() => contentsOf(folder)).toThrow("over 50 MB");
  });
});

describe("choosing where a program starts", () => {
  it.each([
    [{ "a.py": "from scoring import x", "scoring.py": "", "test_a.py": "import a" }, ["a.py"]],
    [
      { "bot_old.py": "", "work.py": "", "bot.py": "", "main.py": "" },
      ["main.py", "bot.py", "work.py", "bot_old.py"],
    ],
    [{ "a.js": 'import {\n  x,\n} from "./b.js";', "b.js": "" }, ["a.js"]],
    [{ "x.c": "// int main() {", "y.c": "int main(void)\n{}", "plot.py": "" }, ["y.c", "plot.py"]],
    [
      { "build.sh": "", "Game.java": "class Game { static void main(String[] a) {} }" },
      ["Game.java", "build.sh"],
    ],
  ])("%j", (files, mains) => {
    const candidates = findCandidates(contentsOf(folderOf(files)).sources);
    expect([...new Set(candidates.map(({ main }) => main))]).toEqual(mains);
  });
});
