// Languages that need no compiler. Their build is a check of the syntax.
import {
  asArgument,
  type Language,
  type Recipe,
  type SourceFile,
  stemOf,
  withoutTests,
  withUnixLines,
} from "./recipe.ts";

const LOADS = /^.*\b(?:import|require|require_relative|use|source)\b.*$|^\s*\. .*$|^\} from .*$/gm;
const IS_A_PROGRAM_TOO =
  /__name__\s*==|require\.main\s*===?|__FILE__\s*==|==\s*__FILE__|\b(def|function|const) choose\b/;
const PYTHON_2 = /^\s*print\s+[^\s(=]|\b(raw_input|xrange)\(|\b(urllib2|httplib)\b/m;

/** The files that could be the program: those that no other loads, then those that can be both. */
export function startingFiles(own: readonly SourceFile[]): SourceFile[] {
  const files = withoutTests(own).filter(({ path }) => stemOf(path) !== "__init__");
  const loads = files.map(
    ({ text }) =>
      new Set(
        text
          .match(LOADS)
          ?.join()
          .match(/[\w-]+/g),
      ),
  );
  const unloaded = files.filter(({ path }, index) =>
    loads.every((names, other) => other === index || !names.has(stemOf(path))),
  );
  const both = files.filter((file) => !unloaded.includes(file) && IS_A_PROGRAM_TOO.test(file.text));
  return unloaded.length + both.length > 0 ? [...unloaded, ...both] : files;
}

function interpreted(command: readonly string[], check: readonly string[], path: string): Recipe {
  const file = asArgument(path);
  return { main: path, build: [[...command, ...check, file]], run: [...command, file] };
}

export const python: Language = {
  name: "Python",
  extensions: [".py", ".py3", ".pyw"],
  shebang: /python/,
  comment: "#",
  tool: "python3",
  recipes: (own) =>
    startingFiles(own).flatMap(({ path }) => {
      const check = ["-I", "-m", "py_compile"];
      const recipe = interpreted(["python3"], check, path);
      const module = path.replace(/\.py$/, "").replaceAll("/", ".");
      const asModule: Recipe = { ...recipe, run: ["python3", "-m", module], runsAtTop: true };
      const asOld: Recipe = {
        ...interpreted(["python2"], check.slice(1), path),
        tools: ["python2"],
        notes: ["Ran as Python 2."],
      };
      return [
        { ...recipe, script: "python" },
        ...(path.includes("/") ? [asModule] : []),
        ...(own.some(({ text }) => PYTHON_2.test(text)) ? [asOld] : []),
      ];
    }),
};

export const javascript: Language = {
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  shebang: /node/,
  comment: "//",
  tool: "node",
  recipes: (own) =>
    startingFiles(own).map(({ path }) => ({
      ...interpreted(["node"], ["--check"], path),
      script: "javascript",
    })),
};

export const perl: Language = {
  name: "Perl",
  extensions: [".pl", ".pm"],
  shebang: /perl/,
  comment: "#",
  tool: "perl",
  recipes: (own) =>
    startingFiles(own).map(({ path }) => interpreted(["perl", "-I", "./"], ["-c"], path)),
};

export const ruby: Language = {
  name: "Ruby",
  extensions: [".rb"],
  shebang: /ruby/,
  comment: "#",
  tool: "ruby",
  recipes: (own) => startingFiles(own).map(({ path }) => interpreted(["ruby"], ["-c"], path)),
};

export const shell: Language = {
  name: "shell",
  extensions: [".sh", ".bash"],
  shebang: /\b(ba|da|k|z)?sh\b/,
  comment: "#",
  tool: "bash",
  // Without extglob, the check would refuse a script that turns it on for itself.
  recipes: (own) =>
    startingFiles(own).map(({ path }) => ({
      ...interpreted(["bash"], ["-O", "extglob", "-n"], path),
      changes: () => withUnixLines(own),
    })),
};
