import { stripVTControlCharacters } from "node:util";
import type { Exchange, Passage } from "../../referee/played-game.ts";

const PASSAGE_LENGTH = 2000;
const MOST_PASSAGES = 400;

/** Keeps an exchange within bounds, however much a program prints. */
export class ExchangeRecorder {
  readonly #passages: Passage[] = [];

  add(from: Passage["from"], text: string): void {
    const last = this.#passages.at(-1);
    const earlier = last?.from === from ? this.#passages.pop()?.text : "";
    this.#passages.push({ from, text: withoutMiddle(earlier + text, PASSAGE_LENGTH) });
    if (this.#passages.length > MOST_PASSAGES) {
      this.#passages.splice(MOST_PASSAGES / 2, 2, { from: "program", text: "[...]" });
    }
  }

  get exchange(): Exchange {
    return this.#passages.map(({ from, text }) => ({ from, text: plainText(text) }));
  }
}

export function withoutMiddle(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length / 2)}\n[...]\n${text.slice(-length / 2)}`;
}

/** Without colours, cursor moves or other control characters, and with plain line ends. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "");
}

export function lastLine(text: string): string {
  const trimmed = text.trimEnd();
  return trimmed.slice(trimmed.lastIndexOf("\n") + 1).trim();
}
