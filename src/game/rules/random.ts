/** Returns a uniform 32-bit unsigned integer. Rules take one of these; they never own one. */
export type Random = () => number;

const RANGE = 2 ** 32;

export function randomBelow(random: Random, bound: number): number {
  // Draws in the last, partial run of `bound` values would favour the low results.
  const limit = RANGE - (RANGE % bound);
  for (;;) {
    const draw = random();
    if (draw < limit) return draw % bound;
  }
}

export function randomString(random: Random, symbols: string, length: number): string {
  let text = "";
  while (text.length < length) text += symbols.charAt(randomBelow(random, symbols.length));
  return text;
}

/** A repeatable generator for bots and offline games: a counter passed through a bit mixer. */
export function seededRandom(seed: string | number): Random {
  let counter = 0;
  for (const character of String(seed)) counter = mix(counter + character.charCodeAt(0));
  return () => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return mix(counter);
  };
}

function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}
