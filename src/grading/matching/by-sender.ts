// Matching what Moodle, Canvas and Gradescope say about a sender.
import { type Claim, type HandedIn, oneOf, type Sender } from "./claim.ts";
import type { Directory } from "./directory.ts";
import { squash, wordsOf } from "./spelling.ts";

/** By the service's own ID, in that service's own list. */
export function matchByServiceId(directory: Directory, sender: Sender, idsHold: boolean): Claim {
  const rows = directory.find("serviceId", sender.serviceId);
  const [row] = rows;
  if (row === undefined) return { question: `its ID, ${sender.serviceId}, is not on the list` };
  const isOthers = directory.find("name", sender.name).length > 0;
  // One name may have changed. If most differ, this is another course's list.
  if (contradictsName(directory, sender, row) && (isOthers || !idsHold)) {
    return { question: `its ID is that of ${directory.describe(row)}, but its name is not` };
  }
  return oneOf(directory, rows, "ID");
}

/** Whether the list's IDs mostly belong to the same names as the download's. */
export function doIdsHold(directory: Directory, submissions: readonly HandedIn[]): boolean {
  const clashes = submissions
    .flatMap(({ senders }) => senders)
    .flatMap((sender) =>
      directory
        .find("serviceId", sender.serviceId)
        .map((row) => contradictsName(directory, sender, row)),
    );
  return clashes.filter(Boolean).length <= clashes.length / 2;
}

function contradictsName(directory: Directory, { name, serviceId }: Sender, row: number): boolean {
  // Under blind marking, the name is Moodle's word for a participant.
  const isBlind = directory
    .of(row, "cell")
    .some((cell) => squash(cell) === squash(name + serviceId));
  if (isBlind || !squash(name) || directory.of(row, "name").length === 0) return false;
  return !directory.find("name", name).includes(row);
}

/** In any other list: by address, number or name, so long as the others do not gainsay it. */
export function matchByDetails(directory: Directory, sender: Sender): Claim {
  const byAddress = directory.find("address", sender.address);
  const byNumber = directory.find("number", sender.number);
  const byName = directory.find("name", sender.name);
  const byBoth = byNumber.filter((row) => byName.includes(row));
  if (byAddress.length > 0) {
    const agreed = byAddress.filter((row) => byBoth.includes(row));
    const rows = agreed.length > 0 ? agreed : [...byAddress, ...byBoth];
    return oneOf(directory, rows, "address");
  }
  if (byBoth.length > 0) return oneOf(directory, byBoth, "student number");

  const [row] = [...byNumber, ...byName];
  if (row === undefined || byNumber.length + byName.length > 1) {
    return oneOf(directory, [...byNumber, ...byName], "name");
  }
  const whose = directory.describe(row);
  const differs = (key: "address" | "number"): boolean =>
    !!sender[key] && directory.of(row, key).length > 0;
  if (byNumber.length > 0) {
    const words = directory.of(row, "name").flatMap(wordsOf);
    const isAlike =
      wordsOf(sender.name).some((word) => words.includes(word)) && !differs("address");
    return words.length === 0 || isAlike
      ? { rows: [row], by: "student number" }
      : { question: `its student number is that of ${whose}, but its name is not` };
  }
  const differing = (["address", "number"] as const).find(differs);
  return differing
    ? { question: `its name is that of ${whose}, but its ${differing} is not` }
    : { rows: [row], by: "name" };
}
