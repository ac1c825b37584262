// What a student writes for each hint, as an edit of the code so far.
const BODY = {
  python: /(codes = still_possible\(tuple\(history\)\)\n)[\s\S]*?(?=\n\n\n)/,
  javascript: /(const codes = stillPossible\(history\);\n)[\s\S]*?(?=\n\}\n)/,
};

const lookAhead = (guesses) => ({
  python: `    best, most = None, 0
    for guess in ${guesses.python}:
        groups = set()
        for secret in codes:
            groups.add(feedback(guess, secret))
        if len(groups) > most:
            best, most = guess, len(groups)
        if most == len(codes):
            break
    return best`,
  javascript: `  let best, most = 0;
  for (const guess of ${guesses.javascript}) {
    const groups = new Set();
    for (const secret of codes) groups.add(String(feedback(guess, secret)));
    if (groups.size > most) [best, most] = [guess, groups.size];
    if (most === codes.length) break;
  }
  return best;`,
});

const choosing = (ways) => (source, language) =>
  source.replace(BODY[language], `$1${ways[language]}`);

/** By the hint's title. `nudge` is the text under "I'm stuck". */
export const FOLLOWING = {
  "Open with a better guess": (source, _language, nudge) =>
    source.replace(/return "\d+"/, `return "${/\d{2,}/.exec(nudge)[0]}"`),
  "Do not take the first code": choosing({
    python: "    return codes[len(codes) // 2]",
    javascript: "  return codes[Math.floor(codes.length / 2)];",
  }),
  "Think one move ahead": (source, language) =>
    choosing(lookAhead({ python: "codes", javascript: "codes" }))(
      source.replaceAll("30", "150"),
      language,
    ),
  "Guess a code that cannot win": choosing(
    lookAhead({
      python: "codes + still_possible(())",
      javascript: "[...codes, ...stillPossible([])]",
    }),
  ),
};
