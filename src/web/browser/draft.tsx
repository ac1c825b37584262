import { normalizeCode } from "../../game/rules/codes.ts";
import type { Variant } from "../../game/rules/variants.ts";
import { Code } from "../parts/pegs.tsx";
import { byId } from "./dom.ts";
import { recall, remember } from "./storage.ts";

/** The guess being made on /play: its text box, its pegs, and the palette that adds to it. */
export class Draft {
  readonly #input = byId<HTMLInputElement>("guess");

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
    const clean = (text: string): string => normalizeCode(text.replace(/\s/g, "")).slice(0, length);
    const [text, caret] = [
      clean(input.value),
      clean(input.value.slice(0, input.selectionEnd ?? length)).length,
    ];
    if (text !== input.value) {
      // Setting a value throws the caret to the end.
      input.value = text;
      input.setSelectionRange(caret, caret);
    }
    byId("draft").innerHTML = String(<Code code={text} length={length} />);
    remember(`draft.${name}`, text);
  }
}
