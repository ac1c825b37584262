// Submissions as they are handed in, built and played in the sandbox. Each finds one digit at a time.
import { expect, it } from "vitest";
import { NAMED_GAMES } from "../../src/game/rules/variants.ts";
import { findSubmissions } from "../../src/judge/intake/find.ts";
import { prepare } from "../../src/judge/prepare.ts";
import { Sandbox } from "../../src/judge/sandbox/bubblewrap.ts";
import { probeSandbox } from "../../src/judge/sandbox/probe.ts";
import { notebookOf } from "../support/downloads.ts";
import { folderOf } from "../support/submissions.ts";

const LOOP = `int code = 0, best = ask(0);
  for (int place = 1; place < 1000000; place *= 10) for (int digit = 1; digit < 10; digit++) {
    int right = ask(code + digit * place);
    if (right > best) { best = right; code += digit * place; break; }
    if (right < best) break;
  }`;
const C_ASK = `#include <stdio.h>
#include <stdlib.h>
#include <math.h>
int ask(int code) { int right, wrong; printf("%06d\\n", code);
  if (scanf("%d %d", &right, &wrong) != 2 || cbrt(right) > 1.8) exit(0); return right; }\n`;
const C_MAIN = `int ask(int);\nint main() { ${LOOP} }`;
const JAVA_ASK = `static java.util.Scanner in = new java.util.Scanner(System.in);
  static int ask(int code) { System.out.printf("%06d%n", code); int right = in.nextInt(); in.nextInt();
    if (right == 6) System.exit(0); return right; }`;
const JAVA_MAIN = `public static void main(String[] args) { ${LOOP} }`;
const JS_ASK = `function ask(code) { fs.writeSync(1, String(code).padStart(6, "0") + "\\n");
  const reply = Buffer.alloc(99); fs.readSync(0, reply); const right = parseInt(reply.toString());
  if (!(right < 6)) process.exit(); return right; }\n`;
const JS_LOOP = LOOP.replaceAll("int ", "let ");
const TS_ASK = `import * as fs from "fs";\nexport ${JS_ASK.replace("(code)", "(code: number): number")}`;
const PY_ASK = `def ask(code):
    right = int(input("%06d\\n" % code).split()[0])
    if right == 6: raise SystemExit
    return right\n`;
const PY_LOOP = `code, best = 0, ask(0)
for place in range(6):
    for digit in range(1, 10):
        right = ask(code + digit * 10 ** place)
        if right > best: best, code = right, code + digit * 10 ** place; break
        if right < best: break\n`;
const RUST_ASK = `pub fn ask(code: i32) -> i32 { println!("{:06}", code); let mut line = String::new();
  std::io::stdin().read_line(&mut line).unwrap(); let right = line[..1].parse().unwrap();
  if right == 6 { std::process::exit(0) } right }\n`;
const RUST_MAIN = `fn main() { let (mut code, mut best) = (0, ask(0));
  for place in 0..6 { for digit in 1..10 { let next = code + digit * 10i32.pow(place); let right = ask(next);
    if right > best { best = right; code = next; break } if right < best { break } } } }`;
const GO_ASK = `import ("fmt"; "os")
func Ask(code int) (right int) { var wrong int; fmt.Printf("%06d\\n", code); fmt.Scan(&right, &wrong)
  if right == 6 { os.Exit(0) }; return }\n`;
const GO_MAIN = `func main() { code, best := 0, Ask(0)
  for place := 1; place < 1000000; place *= 10 { for digit := 1; digit < 10; digit++ {
    right := Ask(code + digit*place)
    if right > best { best = right; code += digit * place; break }
    if right < best { break } } } }`;
const PERL = `sub ask { printf "%06d\\n", shift; my ($right) = split " ", <STDIN>; exit if $right == 6; $right }
${LOOP.replaceAll("int ", "")
  .replace(/\b(code|best|place|digit|right)\b/g, "$$$1")
  .replace("10) for", "10) { for")
  .replace(/break; }/, "last }")
  .replace("break;", "{ last }")} }`;
const RUBY = `def ask(code) = (puts "%06d" % code; right = gets.to_i; exit if right == 6; right)
code, best = 0, ask(0)
6.times { |place| (1..9).each { |digit| right = ask(trial = code + digit * 10**place)
  (best, code = right, trial; break) if right > best
  break if right < best } }`;
const SHELL = `ask() { printf '%06d\\n' $1; read right wrong; [ $right = 6 ] && exit; }
ask 0; code=0; best=$right
for place in 1 10 100 1000 10000 100000; do for digit in {1..9}; do
  ask $((code + digit * place))
  if ((right > best)); then best=$right; ((code += digit * place)); break; fi
  ((right < best)) && break
done; done\n`;

const scratch = folderOf({});
const sandbox = new Sandbox(scratch, [], probeSandbox(scratch));

async function prepared(files) {
  const isLone = Object.keys(files).length === 1;
  const inClass = Object.entries(files).map(([path, file]) => [isLone ? path : `it/${path}`, file]);
  const { submissions } = await findSubmissions([folderOf(Object.fromEntries(inClass))]);
  const conditions = { variant: NAMED_GAMES.digits, timeoutSeconds: 20, scratch, sandbox };
  return prepare(submissions[0], conditions, () => undefined);
}

it.each(
  Object.entries({
    "Python with an odd name": { "-my bot's (2).PY": PY_ASK + PY_LOOP },
    "a Python package": {
      "bot/__init__.py": "",
      "bot/io_.py": PY_ASK,
      "bot/play.py": `from .io_ import ask\n${PY_LOOP}`,
    },
    "Python that reads and writes its own files": {
      "bot.py": `open("log.txt", "a").write(open("book.txt").read())\n${PY_ASK}${PY_LOOP}`,
      "book.txt": "",
      "log.txt": "",
    },
    "JavaScript with a library": {
      "index.js": `const ask = require("ask");\n${JS_LOOP}`,
      "node_modules/ask/index.js": `const fs = require("fs");\nmodule.exports = ${JS_ASK}`,
    },
    "TypeScript that mixes import and require": {
      "src/a.ts": `import { ask } from "./b";\nenum E { A }\nif (require.main === module) { ${JS_LOOP} }`,
      "src/b.ts": TS_ASK,
      "package.json": '{"type": "module"}',
    },
    "TypeScript with top-level await": {
      "a.ts": `import { ask } from "./b.ts";\nawait 0;\n${JS_LOOP}`,
      "b.ts": TS_ASK,
    },
    "C that needs -lm": { "bot.c": C_ASK + C_MAIN },
    "C in several files, beside an old version": {
      "src/new.c": `#include "ask.h"\n${C_MAIN}`,
      "src/ask.c": C_ASK,
      "include/ask.h": "",
      "src/old.c": "int main() {}",
    },
    "C with a Makefile and a stale program": {
      "main.c": `#ifdef MADE\n${C_ASK}${C_MAIN}\n#endif`,
      Makefile: "play: main.c\r\n\tgcc -DMADE main.c -o play -lm\r\n",
      play: "built elsewhere",
    },
    "C with a broken Makefile": {
      "main.c": C_ASK + C_MAIN,
      Makefile: "all:\n\tno-such-compiler main.c\n",
    },
    "C++ with a function that returns nothing": {
      "bot.cc": `${C_ASK}void greet() {}\nint unused() { greet(); }\n${C_MAIN}`,
    },
    "Java whose class is not named as its file": {
      "student_12_Bot-1.java": Buffer.from(
        `// class Café {\npublic final class Bot { class Inner {} ${JAVA_ASK} ${JAVA_MAIN} }`,
        "latin1",
      ),
    },
    "Java in a package, with tests": {
      "src/main/java/a/b/Play.java": `package a.b;\npublic class Play extends Talk { ${JAVA_MAIN} }`,
      "src/main/java/a/b/Talk.java": `package a.b;\nclass Talk { ${JAVA_ASK} }`,
      "src/test/java/PlayTest.java": "import org.junit.Test;",
      "pom.xml": "",
    },
    "Rust with an odd name": { "my bot v1.2.rs": RUST_ASK + RUST_MAIN },
    "a Cargo package": {
      "Cargo.toml": '[package]\nname = "my-bot"\nversion = "0.1.0"\nedition = "2021"',
      "Cargo.lock": "version = 99",
      "src/lib.rs": RUST_ASK,
      "src/main.rs": `use my_bot::ask;\n${RUST_MAIN}`,
    },
    "Go with an odd name": { "_bot (1)_windows.go": `package main\n${GO_ASK}${GO_MAIN}` },
    "a Go module from a later Go": {
      "go.mod": "module example.org/bot\n\ngo 1.99.1\n",
      "talk/talk.go": `package talk\n${GO_ASK}`,
      "cmd/bot/main.go": `package main\nimport . "example.org/bot/talk"\n${GO_MAIN}`,
    },
    "Python in the encoding that its first line names": {
      "bot.py": Buffer.from(
        `# coding: latin-1\nassert len("é") == 1\n${PY_ASK}${PY_LOOP}`,
        "latin1",
      ),
    },
    "a notebook": { "Untitled.ipynb": notebookOf("!pip install nothing", PY_ASK, PY_LOOP) },
    "Python that opens data beside it, by a name that it works out": {
      "README.md": "",
      "src/bot.py": `open("book%d" % 6)\n${PY_ASK}${PY_LOOP}`,
      "src/book6": "",
    },
    "Python that names its data as on Windows": {
      "bot.py": `${String.raw`open("Data\\Book.TXT"); open(r"C:\Users\me\book.txt")`}\n${PY_ASK}${PY_LOOP}`,
      "data/book.txt": "",
    },
    "C from Windows, beside a draft that does not compile": {
      "main.c": `#include <conio.h>\n#include <Windows.h>\n#include "ASK.h"\n${C_MAIN}`,
      "ask.h": "",
      "ask.c": C_ASK.replace(
        'scanf("%d %d", &right,',
        'scanf_s("%d%c%d", &right, (char *)&wrong, 1,',
      ).replace("!= 2", "!= 3"),
      "draft.c": "int unfinished( {",
    },
    "C++ that never flushes": {
      "bot.cpp": `#include <iostream>\n#include <iomanip>\nusing namespace std;
int ask(int code) { static bool fast = (ios::sync_with_stdio(false), cin.tie(0)); int right, wrong;
  cout << setw(6) << setfill('0') << code << "\\n"; cin >> right >> wrong; if (right == 6) exit(0); return right; }
${C_MAIN}`,
    },
    "Java beside a draft that does not compile": {
      "Main.java": `class Main extends Talk { ${JAVA_MAIN} }`,
      "Parts.java": `class Talk { ${JAVA_ASK} }`,
      "Draft.java": "class Draft { int unfinished( }",
    },
    Perl: { "bot.pl": PERL },
    Ruby: { "bot.rb": RUBY },
    "shell with CRLF and no extension": { bot: `#!/bin/sh\n${SHELL}`.replaceAll("\n", "\r\n") },
  }),
)("plays %s", async (_, files) => {
  const { player, notes, evidence } = await prepared(files);
  expect(player, `${notes}\n${evidence}`).toBeDefined();
  const [game] = await player.play(["120031"]);
  expect(game.fault).toBeUndefined();
});

it("goes on to the next file that could be the program, and says so", async () => {
  const { notes } = await prepared({
    "main.py": "print('a game for people')",
    "z.py": PY_ASK + PY_LOOP,
  });
  expect(notes).toEqual(["Ran z.py, because main.py did not build or won no trial game."]);
});

it("takes a function that never wins for no bot, beside a program that wins or one that fails", async () => {
  const stub = "def choose(history): pass";
  const working = await prepared({ "main.py": stub, "z.py": PY_ASK + PY_LOOP });
  expect(working.notes.join()).toMatch(/^Ran z\.py/);
  const failing = await prepared({ "main.py": "import no_such_module, tools", "tools.py": stub });
  expect(failing.status).toBe("not_built");
});

it("says which of two versions it ran, and why", async () => {
  const { notes } = await prepared({ "bot.py": PY_ASK + PY_LOOP, "bot2.py": PY_ASK + PY_LOOP });
  expect(notes).toEqual([
    "Ran bot2.py, not bot.py, because its name marks it as the later version.",
  ]);
});

it.each([
  [{ "a.py": "import no_such_module" }, "not_built", "the Python module no_such_module"],
  [{ "a.py": 'print "hello" +' }, "not_built", "Python 2"],
  [{ "a.py": "\ndef choose(history)" }, "not_built", "at line 2 of a.py"],
  [{ "a.js": 'require("prompt-sync")' }, "not_built", "the Node module prompt-sync"],
  [{ "a.ts": "let a: = 1" }, "not_built", "a.ts"],
  [{ "a.c": "#include <dos.h>" }, "not_built", "the header dos.h"],
  [{ "a.cpp": "int main() { x; }" }, "not_built", "a.cpp:1"],
  [{ "a.rs": "use rand::Rng;\nfn main() {}" }, "not_built", "rand"],
  [{ "a.rar": "" }, "not_built", "a.rar is an archive"],
  [{ "a.cs": "" }, "not_built", "cannot run .cs files"],
  [{ "work/essay.txt": "" }, "not_built", "holds no program"],
  [{ "a.sh": "echo hello" }, "not_understood", "Won no trial game"],
])("says what is wrong with %j", async (files, status, reason) => {
  expect(await prepared(files)).toMatchObject({ status, notes: [expect.stringContaining(reason)] });
});
