// What a local server says once it is ready.
import { COMMAND } from "../../../terminal/command-name.ts";
import { isEveryAddress, networkAddresses, urlOf } from "./addresses.ts";
import { type ClassroomSettings, hasBeenClassroom } from "./classroom-settings.ts";

export function greeting(
  { folder, ip, port }: { folder: string; ip: string; port: number },
  classroom: ClassroomSettings | undefined,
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
  lines.push(`On this computer, ${COMMAND} admin finds the server and its token by itself.`);
  if (classroom || isEveryAddress(ip)) {
    lines.push(...addressLines(isEveryAddress(ip) ? networkAddresses() : [ip], port));
  }
  return [...lines, `Ready on ${urlOf(isEveryAddress(ip) ? "localhost" : ip, port)}`].join("\n");
}

function addressLines(addresses: readonly string[], port: number): string[] {
  const [first, ...others] = addresses.map((address) => urlOf(address, port));
  if (!first) return ["This computer is on no network, so no other can reach it yet."];
  const fallback = others.length > 0 ? [`If that is not reached, try ${others.join(" or ")}`] : [];
  return ["", `Give out this address: ${first}`, ...fallback, ""];
}
