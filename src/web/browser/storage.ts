// Storage can be switched off; a page then works until a reload.

/** What is kept for a `tab` survives a reload, but not the tab's closing. */
type Span = "browser" | "tab";

const storageFor = (span: Span): Storage => (span === "tab" ? sessionStorage : localStorage);

export function recall(name: string, span: Span = "browser"): string {
  try {
    return storageFor(span).getItem(`mastermind.${name}`) ?? "";
  } catch {
    return "";
  }
}

export function remember(name: string, value: string, span: Span = "browser"): void {
  try {
    storageFor(span).setItem(`mastermind.${name}`, value);
  } catch {}
}
