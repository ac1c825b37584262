import type { Operation } from "./openapi-outline.ts";

// The examples of /docs tell one story, and a test runs them from the first to the last.
// Each is one line, because shells disagree on how to continue one.

export interface Chapter {
  readonly title: string;
  readonly operations: Operation[];
}

/** In the story's order: a name is claimed before it plays, and nothing is used once removed. */
const CHAPTERS: Readonly<Record<string, RegExp>> = {
  Players: /^\w+ \/players(?!.*hand-ins)/,
  Matches: /^\w+ \/matches/,
  Standings: /^\w+ \/leaderboard/,
  "The organizer": /^(?!DELETE)\w+ \/admin(?!.*(hand-ins|entries|exact-scores))/,
  Events: /^\w+ \/events|\/entries$/,
  "The organizer's deletions": /^DELETE/,
  // Whatever is left. These examples need a class's own codes, keys and hashes.
  "Slips and hand-ins": /./,
};

const CREDENTIALS: Readonly<Record<string, string>> = {
  key: "$MASTERMIND_KEY",
  admin: "$MASTERMIND_ADMIN_TOKEN",
};

/** What later examples need from a reply: its field, and the shell variable to keep it in. */
const KEPT: Readonly<Record<string, readonly [field: string, variable: string]>> = {
  "POST /players": ["key", "MASTERMIND_KEY"],
  "POST /matches": ["id", "ID"],
};

export const TEXT_EXAMPLES = [
  `curl "$MASTERMIND_URL/himastermind/newgame/MyBot?variant=digits"\n${keep("", "ID")}`,
  'curl "$MASTERMIND_URL/himastermind/play/$ID/123456?turn=1"',
];

export function inChapters(operations: readonly Operation[]): Chapter[] {
  const chapters = Object.entries(CHAPTERS);
  const chapterOf = (operation: Operation): string | undefined =>
    chapters.find(([, pattern]) => pattern.test(endpoint(operation)))?.[0];
  return chapters.map(([title]) => ({
    title,
    operations: operations.filter((operation) => chapterOf(operation) === title),
  }));
}

export function curlExample(operation: Operation): string {
  const { method, credential, exampleBody } = operation;
  const path = operation.examplePath.replace("{id}", "$ID");
  const [field, variable] = KEPT[endpoint(operation)] ?? [];
  const command = [
    `curl${method === "GET" ? "" : ` -X ${method}`} "$MASTERMIND_URL${path}"`,
    ...(credential ? [`-H "Authorization: Bearer ${CREDENTIALS[credential]}"`] : []),
    ...(exampleBody ? [`-d '${JSON.stringify(exampleBody)}'`] : []),
  ].join(" ");
  return variable ? `${command}\n${keep(`'s ${field}`, variable)}` : command;
}

function keep(field: string, variable: string): string {
  return `# Keep the reply${field} in the variable ${variable}, for the examples below`;
}

function endpoint({ method, path }: Operation): string {
  return `${method} ${path.replace("/api/v1", "")}`;
}
