// How one person's name is spelled by a list, a service and a file system.

/** In lower case and without accents, whichever way Unicode composed them. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, "")
    .replaceAll("ß", "ss");
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Without spaces too, as Canvas writes a name. */
export function squash(text: string): string {
  return wordsOf(text).join("");
}

/** A name squashed, starting from each of its words, since the surname may come first or last. */
export function spellingsOf(name: string): string[] {
  const words = wordsOf(name);
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(""));
}

/** A spreadsheet drops a number's leading zeros. */
export function asNumber(text: string): string {
  return squash(text).replace(/^0+(?=\d)/, "");
}
