// The classic game as the tests' programs know it, apart from the product's rules.
export const codesUpTo = (highest) =>
  Array.from({ length: highest ** 4 }, (_, index) =>
    String(Number(index.toString(highest)) + 1111),
  );

export function score(secret, guess) {
  const right = [...guess].filter((digit, place) => secret[place] === digit).length;
  const left = [...guess].reduce((rest, digit) => rest.replace(digit, ""), secret);
  return [right, 4 - left.length - right];
}
