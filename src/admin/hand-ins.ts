import type { HandIn } from "../api/hand-ins.ts";

/** Named after its bot, which is how the judge finds its row in a file of keys. */
export function fileNameOf({
  player,
  language,
}: {
  player: string;
  language: HandIn["language"];
}): string {
  return `${player}.${language === "python" ? "py" : "js"}`;
}
