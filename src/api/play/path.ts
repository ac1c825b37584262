/** Space, tab, line ends, no-break space and BOM. Captured, so a split keeps them at odd indexes. */
const BLANK = /(%(?:20|09|0A|0D|C2%A0|EF%BB%BF))/i;

/**
 * The path that the router sees: no blanks around a segment and no spare slashes at either end.
 * It stays percent-encoded, because Hono's wildcards do not match a decoded line end.
 */
export function routingPath(request: Request): string {
  const { url } = request;
  const start = url.indexOf("/", url.indexOf("//") + 2);
  const end = url.indexOf("?", start);
  const segments = url
    .slice(start, end < 0 ? undefined : end)
    .split("/")
    .map(trimBlanks);
  const first = segments.findIndex(Boolean);
  return `/${segments.slice(first, segments.findLastIndex(Boolean) + 1).join("/")}`;
}

function trimBlanks(segment: string): string {
  if (!segment.includes("%")) return segment;
  const pieces = segment.split(BLANK);
  const isText = (piece: string, index: number): boolean => index % 2 === 0 && piece !== "";
  return pieces.slice(pieces.findIndex(isText), pieces.findLastIndex(isText) + 1).join("");
}
