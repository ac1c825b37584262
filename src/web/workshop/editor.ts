import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Language } from "../../referee/function/function-bot.ts";

const LANGUAGE_SUPPORT = {
  python: [python(), indentUnit.of("    ")],
  javascript: [javascript(), indentUnit.of("  ")],
};

/** CodeMirror. Its colours are in workshop.css, so that they follow the page's. */
export class Editor {
  readonly #view = new EditorView();

  constructor(private readonly onChange: (source: string) => void) {}

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get source(): string {
    return this.#view.state.doc.toString();
  }

  /** Another document, with an undo history of its own. */
  open(source: string, language: Language): void {
    const extensions = [
      // The page runs the bot on these keys.
      Prec.high(keymap.of([{ key: "Mod-Enter", run: () => true }])),
      basicSetup,
      keymap.of([indentWithTab]),
      LANGUAGE_SUPPORT[language],
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": "Your bot's code",
        "aria-describedby": "editor-keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.onChange(this.source)),
    ];
    this.#view.setState(EditorState.create({ doc: source, extensions }));
  }

  /** As one edit, which can be undone. */
  replace(source: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: source };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** Underlines one line, or none. The mark follows the line as it is edited. */
  markFault(line?: number, message = ""): void {
    const marks = line ? [{ ...this.#textOf(line), severity: "error" as const, message }] : [];
    const effects = marks.map(({ from }) => EditorView.scrollIntoView(from, { yMargin: 60 }));
    this.#view.dispatch(setDiagnostics(this.#view.state, marks), { effects });
  }

  goTo(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#textOf(line).from }, scrollIntoView: true });
    this.#view.focus();
  }

  #textOf(line: number): { from: number; to: number } {
    const { doc } = this.#view.state;
    const { to, text } = doc.line(Math.min(Math.max(Math.trunc(line), 1), doc.lines));
    return { from: to - text.trimStart().length, to };
  }
}
