import { ApiClient } from "../../src/api/client.ts";
import { getJson, mastermind, proxyTo } from "./command.ts";
import { ADMIN_TOKEN } from "./local-server.ts";

/** Opens an event with one entrant, both called `name`, and returns the entrant's key. */
export async function enterEvent(server, name, terms) {
  const admin = new ApiClient({ url: server.url, token: ADMIN_TOKEN });
  const { key } = await admin.call("POST /players", { body: { name } });
  const times = { opensAt: "2020-01-01T00:00:00Z", closesAt: "2099-01-01T00:00:00Z" };
  const body = { slug: name, variant: "classic", ...times, entrants: [name], ...terms };
  await admin.call("POST /admin/events", { body });
  return key;
}

export async function progressIn(server, slug) {
  return (await getJson(server, `/events/${slug}`)).progress[0];
}

/** Kills a bot once the server has carried out its `count`th request to `path`. Gives a way to run it again. */
export async function crashOnce(server, flags, path, count, args = []) {
  let seen = 0;
  const url = await proxyTo(server, async (request, forward) => {
    const reply = await forward();
    if (!request.url.endsWith(path) || ++seen !== count) return reply;
    crashing.child.kill("SIGKILL");
  });
  const play = () => mastermind(`bot --url ${url} ${flags}`, { args });
  const crashing = play();
  await crashing;
  return play;
}
