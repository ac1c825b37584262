// What a local server says.
import { organizerLink } from "../../../admin/links.ts";
import { isEveryAddress, networkAddresses, shownUrl, urlOf } from "./addresses.ts";
import { type ClassroomSettings, hasBeenClassroom } from "./classroom-settings.ts";

export function greeting(
  { folder, ip, port, token }: { folder: string; ip: string; port: number; token: string },
  classroom?: ClassroomSettings,
): string {
  const lines = [`Keeping data in ${folder}`];
  if (classroom) {
    const settings = Object.entries(classroom.vars).filter(([name]) => name !== "ADMIN_TOKEN");
    lines.push(
      `Settings, kept for the next start: ${settings.map((pair) => pair.join(":")).join(" ")}`,
    );
  } else if (hasBeenClassroom(folder)) {
    lines.push("This data is a classroom's. Without --classroom, its settings are off.");
  }
  const shared = (isEveryAddress(ip) ? networkAddresses() : [ip]).map((host) => urlOf(host, port));
  if (classroom || isEveryAddress(ip)) lines.push("", ...addressLines(shared));
  const link = organizerLink(shownUrl(ip, port), token, shared[0]);
  return [...lines, "", "The organizer's page. Keep this link to yourself:", link, ""].join("\n");
}

function addressLines([first, ...others]: readonly string[]): string[] {
  if (!first) return ["This computer is on no network, so no other can reach it yet."];
  const fallback = others.length > 0 ? [`If that is not reached, try ${others.join(" or ")}`] : [];
  return [`Give out this address: ${first}`, ...fallback];
}
