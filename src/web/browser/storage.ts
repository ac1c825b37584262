// Storage can be switched off; a page then works until a reload.

/** What is kept for a `tab` survives a reload, but not the tab's closing. */
type Span = "browser" | "tab";

const PREFIX = "mastermind.";
const storageFor = (span: Span): Storage => (span === "tab" ? sessionStorage : localStorage);

export function recall(name: string, span: Span = "browser"): string {
  try {
    return storageFor(span).getItem(PREFIX + name) ?? "";
  } catch {
    return "";
  }
}

export function remember(name: string, value: string, span: Span = "browser"): void {
  try {
    storageFor(span).setItem(PREFIX + name, value);
  } catch {}
}

export function forget(name: string): void {
  localStorage.removeItem(PREFIX + name);
}

export function storedNames(): string[] {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return names.map((name) => name.slice(PREFIX.length));
  } catch {
    return [];
  }
}
