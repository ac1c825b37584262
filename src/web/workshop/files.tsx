// The bot as a file, which `judge` and `mastermind bot` take as it is.
import { MAX_SOURCE_BYTES } from "../../game/rules/hand-ins.ts";
import type { Language } from "../../referee/function/function-bot.ts";
import { download } from "../browser/dom.ts";
import type { Desk } from "./desk.ts";
import { ask } from "./dialog.tsx";

export const FILE_NAMES = { python: "bot.py", javascript: "bot.js" } as const;

export function downloadBot({ editor, language, student }: Desk): void {
  download(FILE_NAMES[language].replace("bot", student?.name ?? "bot"), editor.source);
}

export async function openFile(desk: Desk, file: File): Promise<void> {
  const [, python, javascript] = /\.(?:(py)|([mc]?js))(?:\.txt)?$/i.exec(file.name) ?? [];
  if (!python && !javascript) throw new Error("a bot is a file that ends in .py or .js");
  if (file.size > MAX_SOURCE_BYTES) {
    throw new Error(`a bot may be at most ${MAX_SOURCE_BYTES / 1024} KiB, and this file is larger`);
  }
  const source = await file.text();
  if (source.includes("\0")) throw new Error("this file is not plain text: save it as UTF-8");
  await replaceWork(desk, python ? "python" : "javascript", source, "this file");
}

/** Asks first, if the student would lose anything. */
export async function replaceWork(
  desk: Desk,
  language: Language,
  source: string,
  what: string,
): Promise<void> {
  desk.switchTo(language);
  const question = {
    title: `Replace your code with ${what}?`,
    body: <p>To keep your code as well, cancel and download it first.</p>,
    yes: "Replace it",
  };
  const isSafe = !desk.hasWork || desk.editor.source === source;
  if (isSafe || (await ask(question))) desk.editor.replace(source);
}
