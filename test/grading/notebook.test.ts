import { expect, it } from "vitest";
import { readNotebook } from "../../src/grading/notebook.ts";
import { notebookOf } from "../support/downloads.ts";

it.each([
  [["!pip install x\n%load_ext y\na = 1"], "pass\npass\na = 1"],
  [["if a:\n    !ls\nlen?"], "if a:\n    pass\npass"],
  [["%%time\na = 1", "%%bash\nls", "%time b = 2"], "pass\na = 1\n\nb = 2"],
  [["a = (b\n  % c\n  != d)"], "a = (b\n  % c\n  != d)"],
  [['print("""\nReady?\n%d left""" % 1)'], 'print("""\nReady?\n%d left""" % 1)'],
])("reads %j as Python", (cells, source) => {
  expect(readNotebook(notebookOf(...cells))).toEqual({ language: "python", source: `${source}\n` });
});

it("says what is wrong with one that it cannot run", () => {
  expect(() => readNotebook("<html>")).toThrow("damaged");
  const inR = { cells: [], metadata: { kernelspec: { language: "R" } } };
  expect(() => readNotebook(JSON.stringify(inR))).toThrow("not Python");
});
