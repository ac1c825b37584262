import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiClient } from "../../src/api/client.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const refusal = (status, code) =>
  Response.json({ error: { code, message: code } }, { status, headers: { "Retry-After": "3" } });
const start = { body: { player: "Bot", games: 1 } };

/** Makes one call against scripted replies. Gives its result or error, and the requests sent. */
async function callWith(replies, name, input) {
  const sent = [];
  const fetch = async (url, request) => {
    sent.push({ url, at: Date.now(), ...request });
    return replies.shift() ?? Response.json({ done: true });
  };
  const outcome = new ApiClient({ url: "http://server", fetch })
    .call(name, input)
    .catch((error) => error);
  await vi.runAllTimersAsync();
  return { outcome: await outcome, sent };
}

test.each([
  ["a claim", "POST /players", { body: { name: "Bot" } }],
  ["a start with no key", "POST /matches", start],
  [
    "a call marked so",
    "PATCH /admin/players/{name}",
    { params: { name: "a" }, body: {}, repeatable: false },
  ],
])(
  "%s may have been carried out before a 503, so it is not sent again",
  async (_title, name, input) => {
    const { outcome, sent } = await callWith([refusal(503, "unavailable")], name, input);
    expect([outcome.code, sent.length]).toEqual(["unavailable", 1]);
  },
);

test("a limit refuses before it acts, so even a claim waits and is sent again", async () => {
  const { outcome, sent } = await callWith([refusal(429, "rate_limited")], "POST /players", {
    body: {},
  });
  expect([outcome, sent[1].at - sent[0].at]).toEqual([{ done: true }, 3000]);
});

test("a start with a key is sent again with the same key", async () => {
  const replies = [refusal(503, "unavailable"), new Response("Bad gateway", { status: 502 })];
  const { sent } = await callWith(replies, "POST /matches", { ...start, idempotencyKey: "k" });
  expect(sent.map(({ headers }) => headers["Idempotency-Key"])).toEqual(["k", "k", "k"]);
});

test("a bug in the server is not tried again", async () => {
  const { outcome, sent } = await callWith([refusal(500, "internal_error")], "GET /events", {});
  expect([outcome.code, sent.length]).toEqual(["internal_error", 1]);
});

test("a user's text stays text in a path and a query", async () => {
  const input = { params: { name: "../x?y" }, query: { cursor: "a&b", limit: undefined } };
  const { sent } = await callWith([], "GET /players/{name}/matches", input);
  expect(sent[0].url).toBe("http://server/api/v1/players/..%2Fx%3Fy/matches?cursor=a%26b");
});
