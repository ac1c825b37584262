import { createHash } from "node:crypto";
import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readContents } from "../../src/judge/intake/contents.ts";
import { findSubmissions } from "../../src/judge/intake/find.ts";
import { findCandidates } from "../../src/judge/languages/candidates.ts";
import { contentsOf, folderOf } from "../support/submissions.ts";

const namesIn = async (...paths) =>
  (await findSubmissions(paths)).submissions.map(({ name }) => name);

describe("finding submissions", () => {
  it("takes a class's programs and folders, and lists what else is there", async () => {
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
    expect(await namesIn(folder)).toEqual([
      "Bot 2.py",
      "Bot 10.PY",
      "essay",
      "late.zip",
      "no-extension",
      "other.kt",
      "unpacked",
      "web",
    ]);
    expect((await findSubmissions([folder])).skipped).toEqual([
      "last week",
      "link.py (a link)",
      "README",
      "roster.csv",
      "unpacked.zip",
    ]);
  });

  it("takes the .dialect file beside a program, unless it is a link", async () => {
    const folder = folderOf({ "a.py": "", "a.dialect": "", "b.py": "" });
    symlinkSync("a.dialect", join(folder, "b.dialect"));
    for (const paths of [[folder], [join(folder, "a.py"), join(folder, "b.py")]]) {
      const { submissions } = await findSubmissions(paths);
      expect(submissions.map(({ dialect }) => dialect?.name)).toEqual(["a.dialect", undefined]);
    }
  });

  it("tells several paths of one name apart, and takes a repeated path once", async () => {
    const folder = folderOf({ "v1/bot.py": "", "v2/bot.py": "" });
    const [one, two] = ["v1/bot.py", "v2/bot.py"].map((path) => join(folder, path));
    expect(await namesIn(one, two, one, join(folder, "v2/"))).toEqual([one, two, "v2"]);
  });

  it("refuses a missing path, an empty class and a damaged zip", async () => {
    const folder = folderOf({ "empty/README.md": "", "class.zip": "" });
    await expect(namesIn(join(folder, "gone"))).rejects.toThrow("no file or folder");
    await expect(namesIn(join(folder, "empty"))).rejects.toThrow("no source files");
    await expect(namesIn(join(folder, "class.zip"))).rejects.toThrow("damaged");
  });
});

describe("reading a submission", () => {
  it.each([
    ["CRLF", Buffer.from("echo é\r\necho\r\n")],
    ["a BOM", Buffer.from("\uFEFFecho é\necho\n")],
    ["UTF-16", Buffer.from("\uFEFFecho é\r\necho\r\n", "utf16le")],
    ["Latin-1", Buffer.from("echo é\necho\n", "latin1")],
  ])("reads source saved with %s, and hashes it as it was saved", async (_, bytes) => {
    const { sources, hash } = await contentsOf(join(folderOf({ "bot.sh": bytes }), "bot.sh"));
    expect(sources.map(({ text }) => text)).toEqual(["echo é\necho\n"]);
    expect(hash).toBe(createHash("sha256").update(bytes).digest("hex"));
  });

  it("looks inside wrapping folders, keeps data and libraries, and follows no link", async () => {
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
    const { sources, files } = await contentsOf(folder);
    expect(sources.map(({ path }) => path)).toEqual(["main.js"]);
    expect([...files.keys()]).toEqual(["book.txt", "main.js", "node_modules/left/index.js"]);
  });

  it("reads files whose names are not UTF-8", async () => {
    const folder = folderOf({});
    writeFileSync(Buffer.from(`${folder}/bot-é.py`, "latin1"), "pass");
    const [{ name, open }] = (await findSubmissions([folder])).submissions;
    expect([name, (await readContents(open())).sources[0].text]).toEqual(["bot-é.py", "pass"]);
  });

  it("refuses one that is too large", async () => {
    const folder = folderOf({ "bot.py": "", "table.bin": "" });
    truncateSync(join(folder, "table.bin"), 51 * 2 ** 20);
    await expect(contentsOf(folder)).rejects.toThrow("over 50 MB");
  });
});

describe("choosing where a program starts", () => {
  it.each([
    [{ "a.py": "from scoring import x", "scoring.py": "", "test_a.py": "import a" }, ["a.py"]],
    [
      { "bot_old.py": "", "work.py": "", "bot.py": "", "main.py": "" },
      ["main.py", "bot.py", "work.py", "bot_old.py"],
    ],
    [
      { "bot.py": "", "bot_v10.py": "", "bot_v2_FINAL.py": "", "bot_v9.py": "" },
      ["bot_v2_FINAL.py", "bot_v10.py", "bot_v9.py", "bot.py"],
    ],
    [{ "a.js": 'import {\n  x,\n} from "./b.js";', "b.js": "" }, ["a.js"]],
    [{ "x.c": "// int main() {", "y.c": "int main(void)\n{}", "plot.py": "" }, ["y.c", "plot.py"]],
    [
      { "build.sh": "", "Game.java": "class Game { static void main(String[] a) {} }" },
      ["Game.java", "build.sh"],
    ],
  ])("%j", async (files, mains) => {
    const candidates = findCandidates((await contentsOf(folderOf(files))).sources);
    expect(candidates.map(({ main }) => main)).toEqual(mains);
  });
});
