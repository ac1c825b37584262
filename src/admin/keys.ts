import type { NameState } from "../api/admin-players.ts";
import type { ApiClient } from "../api/client.ts";
import type { Reply } from "../api/endpoints.ts";
import { plural, withCommas } from "../game/rules/words.ts";
import { secureRandom } from "../game/secure-random.ts";
import { inventName } from "./bot-names.ts";
import type { Desk } from "./desk.ts";

export type IssuedKey = Reply<"POST /admin/keys">["keys"][number];

const STATES: Readonly<Record<NameState, string>> = {
  new: "New players",
  unclaimed: "Players that had no key",
  claimed: "Keys replaced, so that the old ones stop working",
};

/** A key for each name, in order. An empty name gets a bot with an invented one. `codes` are for slips. */
export async function issueKeys(
  desk: Desk,
  wanted: readonly string[],
  { codes = false } = {},
): Promise<IssuedKey[]> {
  const planned = await withInventedNames(desk.api, wanted);
  const inState = (state: string): string[] =>
    planned.filter(({ was }) => was === state).map(({ name }) => name);
  const invented = wanted.filter((name) => !name).length;
  if (invented > 0)
    desk.say(`Bots' names are public, so ${plural(invented, "is", "are")} invented.`);
  for (const [state, label] of Object.entries(STATES)) {
    const group = inState(state);
    if (group.length > 0) desk.say(`${label} (${withCommas(group.length)}): ${group.join(", ")}`);
  }

  const replaced = inState("claimed").length;
  const published = inState("new").length - invented;
  const stakes = [
    replaced > 0 && `It ends ${plural(replaced, "key that works", "keys that work")} now.`,
    published > 0 &&
      'The new names will be public. If they are people, say no, and head their column "Student".',
  ].filter(Boolean);
  if (replaced > 0 || (published > 0 && desk.canAsk)) {
    await desk.confirm(`Issue ${plural(planned.length, "key")}? ${stakes.join(" ")}`);
  }
  const names = planned.map(({ name }) => name);
  return (await desk.api.call("POST /admin/keys", { body: { names, codes } })).keys;
}

/** An invented name must be new: its key would otherwise take over somebody's bot. */
async function withInventedNames(
  api: ApiClient,
  wanted: readonly string[],
): Promise<{ name: string; was: NameState }[]> {
  const taken = new Set(wanted.map((name) => name.toLowerCase()));
  const invent = (): string => {
    const name = inventName(secureRandom, (each) => taken.has(each.toLowerCase()));
    taken.add(name.toLowerCase());
    return name;
  };
  for (let kept = wanted; ; ) {
    const body = { names: kept.map((name) => name || invent()) };
    const { names } = await api.call("POST /admin/keys/preview", { body });
    kept = names.map(({ name, was }, at) => (wanted[at] || was === "new" ? name : ""));
    if (kept.every(Boolean)) return names;
  }
}
