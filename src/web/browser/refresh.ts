// Keeps the live part of a page fresh, and asks for nothing while the page is out of sight.
import { REFRESH_MS, REFRESH_PARAMETER } from "../parts/refresh-timing.ts";
import { byId } from "./dom.ts";

const live = byId("live");
const url = new URL(location.href);
url.searchParams.set(REFRESH_PARAMETER, "");
let askedAt = Date.now();

async function refreshIfDue(): Promise<void> {
  if (document.hidden || Date.now() - askedAt < REFRESH_MS) return;
  askedAt = Date.now();
  // On any failure the last good standings stay up, and the next round tries again.
  const html = await fetch(url)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  if (html === undefined) return;

  const focused = live.querySelector("a:focus")?.getAttribute("href");
  live.innerHTML = html;
  [...live.querySelectorAll("a")]
    .find((link) => link.getAttribute("href") === focused)
    ?.focus({ preventScroll: true });
}

setInterval(refreshIfDue, 1000);
