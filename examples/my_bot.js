// A whole bot is one function. Get its exact score, and then try to beat it:
//
//   npx mastermind bot my_bot.js
//   npx mastermind bot my_bot.js --name MyBot --url http://localhost:8787
//
// history lists this game's moves, such as [["1122", 1, 0]]: a guess, how many of its symbols are
// right, and how many more are in the wrong place. rules has length, symbols and repeats.

/** The first code that is still possible. Is there a better one to pick? */
export function choose(history, rules) {
  const [first] = stillPossible(history, rules);
  return first;
}

/** Every code that fits all the feedback, built a symbol at a time. */
function* stillPossible(history, rules, start = "") {
  if (start.length === rules.length) return yield start;
  for (const symbol of rules.symbols) {
    if (!rules.repeats && start.includes(symbol)) continue;
    if (history.every((move) => canFit(start + symbol, ...move))) {
      yield* stillPossible(history, rules, start + symbol);
    }
  }
}

/** Whether a code that begins with start could give this guess its feedback. */
function canFit(start, guess, ...feedback) {
  const toCome = guess.length - start.length;
  const pegs = [...guess].map((symbol, place) =>
    symbol === start[place] ? "R" : start.includes(symbol) ? "W" : "_",
  );
  // In colors, the feedback is a peg for each place.
  if (feedback.length === 1) return toCome > 0 || pegs.join("") === feedback[0];
  const [right, wrong] = feedback;
  const placed = pegs.filter((peg) => peg === "R").length;
  const unused = [...start].reduce((rest, symbol) => rest.replace(symbol, ""), guess);
  const shared = guess.length - unused.length;
  // Each symbol still to come can add at most one to either count.
  return [right - placed, right + wrong - shared].every((gap) => gap >= 0 && gap <= toCome);
}
