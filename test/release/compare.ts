// Holds today's output to the release's: additions pass, and nothing else does.
import { parse } from "csv-parse/browser/esm/sync";

/** Stands for a value that each run draws afresh, such as `<id3>`. */
const PLACEHOLDER = /<(id|key|cursor)\d+>/g;
const FORMS = { id: /^[A-Z0-9]{8}$/, key: /^mm_[0-9a-f]{32}$/, cursor: /^[\w-]+$/ };
/** Headers that hold a list, which may grow. */
const LISTS = ["allow", "access-control-allow-methods", "access-control-allow-headers"];
/** SQLite and JavaScript may round the last bit of a mean differently. */
const ROUNDING = 1e-9;

export const readLines = (text) => text.trimEnd().split("\n");
export const readRecords = (text) => readLines(text).map((line) => JSON.parse(line));

/** Lists where `actual` breaks with `pinned`. `drawn` learns what each placeholder stands for. */
export function differences(pinned, actual, drawn = new Map(), path = "") {
  const differs = [`${path}: was ${JSON.stringify(pinned)}, is ${JSON.stringify(actual)}`];
  if (pinned === null || typeof pinned !== "object") {
    return isSame(pinned, actual, drawn) ? [] : differs;
  }
  if (actual === null || typeof actual !== "object") return differs;
  if (Array.isArray(pinned) !== Array.isArray(actual)) return differs;
  if (Array.isArray(pinned) && pinned.length !== actual.length) return differs;
  // A histogram's keys are data, so a further one is a change.
  if (path.endsWith(".histogram") && Object.keys(actual).some((key) => !(key in pinned))) {
    return differs;
  }
  return Object.entries(pinned).flatMap(([key, value]) =>
    differences(value, actual[key], drawn, `${path}.${key}`),
  );
}

function isSame(pinned, actual, drawn) {
  if (typeof pinned === "number" && typeof actual === "number") {
    return Math.abs(pinned - actual) < ROUNDING;
  }
  const [placeholder, kind] = [...String(pinned).matchAll(PLACEHOLDER)][0] ?? [];
  if (!placeholder) return pinned === actual;
  if (typeof actual !== "string" || !FORMS[kind].test(actual)) return false;
  if (kind !== "cursor" && drawn.has(placeholder)) return drawn.get(placeholder) === actual;
  drawn.set(placeholder, actual);
  return true;
}

/** Puts this run's values in place of the placeholders. */
export function withDrawn(value, drawn) {
  return JSON.parse(JSON.stringify(value).replace(PLACEHOLDER, (name) => drawn.get(name)));
}

/** Further columns may follow the pinned ones. */
export function csvDifferences(pinned, actual, drawn) {
  const width = parse(pinned)[0].length;
  const cells = (text) =>
    parse(text, { record_delimiter: "\r\n", relax_column_count: true }).map((row) =>
      row.slice(0, width).map((cell) => (/^-?\d+\.\d+$/.test(cell) ? Number(cell) : cell)),
    );
  return differences(cells(pinned), cells(actual), drawn, "csv");
}

/** An error is pinned by its status and code. Its words may change, but it must have some. */
export function replyDifferences({ csv, headers, ...pinned }, reply, drawn) {
  const lostHeaders = Object.entries(headers).filter(([name, value]) => {
    const sent = reply.headers.get(name) ?? "";
    if (name === "retry-after") return !/^[1-9]\d*$/.test(sent);
    if (LISTS.includes(name)) return value.split(", ").some((item) => !sent.includes(item));
    return sent.toLowerCase() !== value.toLowerCase();
  });
  return [
    ...differences(pinned, reply, drawn, "reply"),
    ...lostHeaders.map(([name, value]) => `${name}: was ${value}, is ${reply.headers.get(name)}`),
    ...(csv ? csvDifferences(csv, reply.text, drawn) : []),
    ...(pinned.code && !reply.message ? ["the error has no message"] : []),
  ];
}
