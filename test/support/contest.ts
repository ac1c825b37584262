// An organizer and its entrants, acting on a running server.
import { expect } from "vitest";
import { commandFor } from "./browser.ts";
import { ADMIN_TOKEN } from "./local-server.ts";

export const inMs = (ms) => new Date(Date.now() + ms).toISOString();

export function contestOn(server) {
  const keys = {};
  const call = async (path, body, key, method = "POST") => {
    const headers = { Authorization: `Bearer ${key}` };
    const url = `${server.url}/api/v1${path}`;
    const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
    const reply = await response.json();
    expect(reply.error).toBeUndefined();
    return reply;
  };
  const admin = (path, body, method) => call(`/admin${path}`, body, ADMIN_TOKEN, method);
  const issueKeys = async (...names) => {
    for (const { name, key } of (await admin("/keys", { names })).keys) keys[name] = key;
  };

  return {
    keys,
    admin,
    issueKeys,
    async openEvent(slug, entrants, terms) {
      await issueKeys(...entrants);
      const times = { opensAt: inMs(-1000), closesAt: inMs(3_600_000) };
      const defaults = { variant: "classic", games: 20, rankBy: "skill", ...times };
      await admin("/events", { slug, entrants, ...defaults, ...terms });
    },
    /** Starts a match and leaves it live. */
    start: (player, terms) => call("/matches", { player, games: 1, ...terms }, keys[player]),
    /** Plays as a house bot. */
    async play(name, flags) {
      const { status, stderr } = await commandFor(server)(
        `bot --name ${name} ${flags}`,
        keys[name],
      );
      expect(status, stderr).toBe(0);
    },
  };
}
