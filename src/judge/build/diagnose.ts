/** What tools print when something that a program needs is not there, and what that means. */
const SIGNS: readonly [RegExp, (name: string) => string][] = [
  [
    /Missing parentheses in call to|name '(?:raw_input|xrange)' is not defined|No module named '(?:urllib2|httplib)'/,
    () => "it is written in Python 2, so python2 must be installed to judge it",
  ],
  [/No module named '?([\w.]+)/, absent("Python module")],
  [/Cannot find (?:module|package) '([^']+)'/, absent("Node module")],
  [/cannot load such file -- (\S+)/, absent("Ruby library")],
  [/Can't locate (\S+) in @INC/, absent("Perl module")],
  [/fatal error: '?([^\s:']+)(?:: No such file|' file not found)/, absent("header")],
  [/error: package (\S+) does not exist/, absent("Java package")],
  [/no matching package named `([^`]+)`/, absent("crate")],
  [/no required module provides package ([^\s;:]+)/, absent("Go module")],
];

/** Names the missing thing that `output` complains of, if it does. */
export function findMissingPart(output: string): string | undefined {
  for (const [sign, describe] of SIGNS) {
    const match = output.match(sign);
    if (match) return describe(match[1] ?? "");
  }
  return undefined;
}

/** The line of a failed build that says most. */
export function firstError(log: string): string | undefined {
  const lines = log
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const line = lines.find((text) => /error\b|undefined reference|\.go:\d+/i.test(text)) ?? lines[0];
  // Python and Node name the place on a line of its own.
  const [, file, number] =
    /^(?:File "|\/submission\/)(?:\.\/)?(.*?)(?:", line |:)(\d+)$/.exec(lines[0] ?? "") ?? [];
  return line && line.slice(0, 200) + (file ? `, at line ${number} of ${file}` : "");
}

function absent(kind: string): (name: string) => string {
  return (name) => `it needs the ${kind} ${name}, which is neither installed nor handed in`;
}
