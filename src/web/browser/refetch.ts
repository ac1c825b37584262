const PATIENCE_MS = 10_000;

/** Brings the page's `data-fetched` parts up to date. Throws if the server cannot say what they are. */
export async function refetch(): Promise<void> {
  const response = await fetch(location.href, {
    headers: { Accept: "text/html" },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.status >= 429) throw new Error(`status ${response.status}`);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  // It has become another page: its player has been hidden, say.
  if (outlineOf(fresh) !== outlineOf(document)) return location.reload();

  const [parts, focused] = [fetchedIn(fresh), document.activeElement?.getAttribute("href")];
  for (const [index, part] of fetchedIn(document).entries()) {
    const html = parts[index]?.innerHTML ?? "";
    if (part.innerHTML === html) continue;
    const hadFocus = part.contains(document.activeElement);
    part.innerHTML = html;
    const link = [...part.querySelectorAll("a")].find((a) => a.getAttribute("href") === focused);
    if (hadFocus) link?.focus({ preventScroll: true });
  }
}

function fetchedIn(page: Document): Element[] {
  return [...page.querySelectorAll("[data-fetched]")];
}

function outlineOf(page: Document): string {
  return `${page.title} ${page.body.dataset.topics} ${fetchedIn(page).length}`;
}
