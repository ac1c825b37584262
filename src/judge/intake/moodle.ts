import { groupBy } from "./group-by.ts";
import { folderOf, type Item, itemsIn, lastChangeIn } from "./items.ts";
import type { Download } from "./submission.ts";

/** A folder has this name, and a flat download puts it before each file's own. */
const NAME = /^(.*?)_(\d+)_assignsubmission_[a-z]+_?(.*)$/;

export function asMoodle(items: readonly Item[]): Download | undefined {
  const named = items.flatMap((item) => {
    const [, name = "", serviceId, own] = NAME.exec(item.name) ?? [];
    const files = own ? [{ ...item, name: own }] : itemsIn(item);
    return serviceId ? { stem: item.name, name, serviceId, files } : [];
  });
  if (named.length === 0) return undefined;

  const submissions = groupBy(named, ({ name, serviceId }) => `${name} ${serviceId}`).map((all) => {
    const [{ stem, name, serviceId }] = all;
    const folder = folderOf(
      stem,
      all.flatMap(({ files }) => files),
    );
    return {
      ...{ name: `${name} (${serviceId})`, stem, isFolder: true, service: "moodle" as const },
      senders: [{ name, serviceId }],
      time: lastChangeIn(folder),
      open: () => folder,
    };
  });
  return { submissions, rest: items.filter(({ name }) => !NAME.test(name)) };
}
