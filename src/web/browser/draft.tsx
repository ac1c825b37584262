import { describeFault, normalizeCode } from "../../game/rules/codes.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { Code } from "../parts/pegs.tsx";
import { byId } from "./dom.ts";
import { say } from "./play-view.tsx";
import { recall, remember } from "./storage.ts";

/** The guess being made on /play: its text box, its pegs, and the palette that adds to it. */
export class Draft {
  readonly #input = byId<HTMLInputElement>("guess");
  #accepted = "";

  constructor(private readonly variant: Variant) {
    this.#input.addEventListener("input", () => this.#tidy());
    for (const peg of document.querySelectorAll<HTMLElement>("button.peg")) {
      peg.addEventListener("click", () => this.set(this.text + peg.dataset.symbol));
    }
    byId("undo").addEventListener("click", () => this.set(this.text.slice(0, -1)));
    this.set(recall(`draft.${variant.name}`));
  }

  get text(): string {
    return this.#input.value;
  }

  set(text: string): void {
    this.#input.value = text;
    this.#tidy();
  }

  focus(): void {
    this.#input.focus();
  }

  #tidy(): void {
    const input = this.#input;
    const { length, name } = this.variant;
    const typed = clean(input.value);
    const isTooLong = typed.length > length;
    if (isTooLong) {
      const fault = describeFault(this.variant, { kind: "length", length: typed.length });
      say(`${typed} was not entered: ${fault}.`);
    }
    const text = isTooLong ? this.#accepted : typed;
    if (text !== input.value) {
      const afterCaret = clean(input.value.slice(input.selectionEnd ?? length)).length;
      // Setting a value throws the caret to the end.
      input.value = text;
      input.setSelectionRange(text.length - afterCaret, text.length - afterCaret);
    }
    this.#accepted = text;
    byId("draft").innerHTML = String(<Code code={text} length={length} />);
    remember(`draft.${name}`, text);
  }
}

/** People write a code with commas, spaces, brackets or quotes, and in either case. */
function clean(text: string): string {
  return normalizeCode(text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, ""));
}
