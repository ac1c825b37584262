import { parse } from "yaml";
import { z } from "zod";
import { Failure } from "../../terminal/failure.ts";
import type { Item } from "./items.ts";
import type { Download } from "./submission.ts";

const METADATA = "submission_metadata.yml";
const MOST_MEGABYTES = 100;

/** Ruby writes nothing, or null, for a value that is not there. */
const Text = z
  .string()
  .catch("")
  .transform((text) => (/^(null|~)$/.test(text) ? "" : text));
const Metadata = z.record(
  z.string(),
  z.object({
    ":submitters": z.array(z.object({ ":name": Text, ":sid": Text, ":email": Text })).catch([]),
    ":created_at": Text,
  }),
);

export async function asGradescope(items: readonly Item[]): Promise<Download | undefined> {
  const file = items.find(({ name }) => name === METADATA);
  if (file?.kind !== "file") return undefined;
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Failure(`${METADATA} is over ${MOST_MEGABYTES} MB`);
  const metadata = readMetadata(String(await file.read()));

  const described = items.flatMap((item) => {
    const about = metadata.get(item.name);
    return about && item.kind === "folder" ? { item, about } : [];
  });
  const dateOf = ({ about }: (typeof described)[number]): number =>
    Date.parse(about[":created_at"]);
  const areDated = described.every((each) => dateOf(each) > 0);
  const submissions = described.map((each) => {
    const { item, about } = each;
    const senders = about[":submitters"].map((sender) => ({
      name: sender[":name"],
      number: sender[":sid"] || undefined,
      address: sender[":email"].toLowerCase() || undefined,
    }));
    // Submissions are numbered in the order that they came.
    const number = item.name.replace(/\D/g, "");
    return {
      name: `${senders.map(({ name }) => name).join(" & ")} (${number})`,
      ...{ stem: item.name, isFolder: true, service: "gradescope" as const, senders },
      time: areDated ? dateOf(each) : Number(number),
      open: () => item,
    };
  });
  return { submissions, rest: items.filter((item) => item !== file && !metadata.has(item.name)) };
}

function readMetadata(text: string): Map<string, z.infer<typeof Metadata>[string]> {
  try {
    // Every value stays text, so that a student number keeps its leading zeros.
    const data = parse(text, { schema: "failsafe", uniqueKeys: false, logLevel: "error" });
    return new Map(Object.entries(Metadata.parse(data)));
  } catch {
    throw new Failure(`${METADATA} is damaged; export the submissions from Gradescope again`);
  }
}
