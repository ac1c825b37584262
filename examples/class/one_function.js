// A whole bot in one function: it guesses a code that fits all the feedback so far.

export function choose(history, rules) {
  const count = rules.symbols.length ** rules.length;
  for (let step = 1; step <= count; step++) {
    // Striding by a prime visits every code once, and starts with varied ones.
    const code = codeAt((step * 123457) % count, rules);
    const isAllowed = rules.repeats || new Set(code).size === code.length;
    if (isAllowed && history.every((move) => fits(code, move))) return code;
  }
}

function codeAt(number, { symbols, length }) {
  const digits = number.toString(symbols.length).padStart(length, "0");
  return [...digits].map((digit) => symbols[digit]);
}

function fits(code, [guess, right, wrong]) {
  if (code.filter((symbol, place) => symbol === guess[place]).length !== right) return false;
  const unmatched = code.reduce((rest, symbol) => rest.replace(symbol, ""), guess);
  return guess.length - unmatched.length === right + wrong;
}
