import { spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { readNotebook } from "../../grading/notebook.ts";
import { decodeText } from "../../grading/roster/decode.ts";
import { Failure } from "../../terminal/failure.ts";
import { temporaryPath } from "../programs/cleanup.ts";
import { quoteForShell } from "../programs/replay.ts";
import { IS_WINDOWS } from "../programs/spawn.ts";
import type { Script } from "./identify.ts";

/** On Windows `python3` may be a stub that opens the Store, so each is tried and not just found. */
const PYTHONS = IS_WINDOWS ? [["python"], ["py", "-3"], ["python3"]] : [["python3"], ["python"]];
const IS_PYTHON_3 = "import sys; sys.exit(sys.version_info < (3, 8))";

/** A Python or JavaScript file or a notebook, with the command that runs it as a program. */
export interface ScriptFile extends Script {
  readonly command: string;
}

export function readScriptFile(path: string): ScriptFile {
  const extension = extname(path).toLowerCase();
  if (!/^\.(py|[cm]?js|ipynb)$/.test(extension)) {
    throw new Failure(
      `${path} is no .py, .js or .ipynb file; for any other program, give its command to --exec`,
    );
  }
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new Failure(`there is no file ${path} in ${process.cwd()}`);
  }
  const text = decodeText(readFileSync(path));
  const notebook = extension === ".ipynb" ? readNotebook(text) : undefined;
  const language = notebook?.language ?? (extension === ".py" ? "python" : "javascript");
  const interpreter = language === "python" ? findPython() : [process.execPath];
  const runnable = notebook
    ? temporaryPath(language === "python" ? "notebook.py" : "notebook.js")
    : path;
  if (notebook) writeFileSync(runnable, notebook.source);
  return {
    language,
    source: notebook?.source ?? text,
    fileName: basename(path),
    interpreter,
    command: [...interpreter, runnable].map(quoteForShell).join(" "),
    folder: dirname(resolve(path)),
  };
}

function findPython(): string[] {
  const found = PYTHONS.find(
    ([name = "", ...flags]) => spawnSync(name, [...flags, "-c", IS_PYTHON_3]).status === 0,
  );
  if (found) return found;
  throw new Failure(
    "Python 3.8 or later is not installed; a server's /code page runs Python in the browser",
  );
}
