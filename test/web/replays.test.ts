import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { ERROR_CODES } from "../../src/game/rules/refusal.ts";
import { countRows } from "../support/d1-tap.ts";
import { record, times } from "../support/games.ts";
import { admin, api, issueKeys, openEvent, send, startGame } from "../support/http.ts";
import { seedHistory } from "../support/seed-history.ts";
import { query, skipAhead } from "../support/storage.ts";

const page = async (path) => (await send(path)).text.replaceAll("&amp;", "&");
const section = (html, id) => new RegExp(`<section id="${id}".*?</section>`, "s").exec(html)[0];
const linksIn = (html) => Array.from(html.matchAll(/href="([^"]*)"/g), ([, href]) => href);
const linkNamed = (html, text) => new RegExp(`href="([^"]*)">${text}`).exec(html)?.[1];
const fact = (html, term) =>
  new RegExp(`<dt>${term}</dt><dd>(.*?)</dd>`).exec(html)?.[1].replace(/<.*?>/g, "");

test("a live ID gets the same page as an unknown one", async () => {
  const live = await send(`/games/${await startGame()}`);
  expect([live.status, live.text]).toEqual([404, (await send("/games/AAAAAAAA")).text]);
});

test.each(["/3", "/0", "/1001", "/99999", "/x", "?from=3"])(
  "%s of a match names its size",
  async (rest) => {
    const id = await record("Ada", [1, 2]);
    const { status, text } = await send(`/games/${id}${rest}`);
    expect([status, text]).toEqual([404, expect.stringContaining("it has 2 games")]);
  },
);

test("a player's page and a match's lead with their worst games", async () => {
  const id = await record("Ada", [2, 5, -2, 3, 2, 4, 2]);
  const worst = [3, 2, 6, 4, 1].map((number) => `/games/${id}/${number}`);
  for (const path of ["/players/Ada", `/games/${id}`]) {
    expect(linksIn(section(await page(path), "worst"))).toEqual(worst);
  }
});

test("after voids, a player's worst games are the worst that still count", async () => {
  const kept = await record("Ada", times(5, 9));
  for (const id of [await record("Ada", times(20, -2)), await record("Ada", times(20, -2))]) {
    await admin(`/matches/${id}/void`, { reason: "Power cut" });
  }
  await record("Ada", [2]);
  const { text } = await send("/players/Ada");
  expect(text.match(/\w{8}(?=, game \d)/g)).toEqual(times(5, kept));
});

test("a player's page agrees with the standings, and gives the rank and the field", async () => {
  for (const [name, lengths] of Object.entries({ Ada: [7, 8], Bob: [3, 4], Cy: [12, 13] })) {
    await record(name, times(30, ...lengths));
  }
  const { standings } = (await api("/leaderboard?rankBy=skill")).json;
  const [ada] = standings.filter(({ player }) => player === "Ada");
  const field = standings.reduce((sum, row) => sum + (row === ada ? 0 : row.skill / 2), 0);
  const html = await page("/players/Ada");
  expect(fact(html, "Rank by skill")).toBe("2 of 3");
  expect(fact(html, "Skill")).toBe(
    `${ada.skill.toFixed(2)} ± ${(ada.skillHigh - ada.skill).toFixed(2)}`,
  );
  expect(fact(html, "Everyone else&#39;s skill")).toBe(field.toFixed(2));
});

test("a bot that wins at once is called too lucky, unless it chose the secrets", async () => {
  const seer = await record("Seer", times(20, 1));
  for (const path of ["/players/Seer", `/games/${seer}`]) {
    expect(await page(path)).toContain("Too lucky to trust");
  }
  const chosen = await record("Ada", times(20, 1), { secrets: times(20, "123456") });
  const html = await page(`/games/${chosen}`);
  expect([fact(html, "Skill in this match"), fact(html, "Mean")]).toEqual([
    undefined,
    "1.00 ± 0.00",
  ]);
  expect(await page(`/games/${chosen}/1`)).toContain("A chosen secret has no luck");
});

test("an event's figure says why it is worse than the games played", async () => {
  const { Ada: key } = await openEvent();
  await record("Ada", [2, 2], { key, event: "final" });
  const html = await page("/players/Ada");
  expect([fact(html, "Mean so far"), fact(html, "Rank by skill")]).toEqual([
    "2.00 ± 0.00",
    "at the close",
  ]);
  await admin("/events/final/close", {});
  const closed = await page("/players/Ada");
  expect(fact(closed, "Mean, whole entry")).toMatch(/^16\.00/);
  expect(closed).toMatch(/finished 2 of its 4\..*the worst score, 30\..*its mean 2\.00/);
});

test("a histogram draws its empty bars, and the others lead to their games", async () => {
  const [single, match] = [await record("Ada", [4]), await record("Ada", [1, 4, -2, 4])];
  await record("Ada", [4], { variant: "classic" });
  await record("Ada", [4], { practice: true });
  await admin(`/matches/${await record("Ada", [4])}/void`, { reason: "Power cut" });
  const html = await page("/players/Ada");
  const labels = Array.from(html.matchAll(/scope="row" class="number">(\w+)/g), ([, text]) => text);
  expect(labels).toEqual(["1", "2", "3", "4", "unsolved"]);
  const bars = linksIn(html).filter((href) => href.includes("guesses="));
  expect(bars).toHaveLength(3);

  const [inMatch, alone] = linksIn(section(await page(bars[1]), "games"));
  expect([inMatch, alone]).toEqual([`/games/${match}?guesses=4#games`, `/games/${single}`]);
  expect(section(await page(inMatch), "games").match(/Game \d/g)).toEqual(["Game 2", "Game 4"]);
  expect(
    section(await page(`/games/${match}?guesses=unsolved`), "games").match(/Game \d/g),
  ).toEqual(["Game 3"]);
  expect((await send(`/games/${match}?guesses=many`)).status).toBe(400);
});

test("a match's games are paged, and a replay leads back to its place", async () => {
  const id = await record("Ada", times(120, 1, 2));
  const later = async (query) => linkNamed(await page(`/games/${id}${query}`), "Later");
  expect(await later("")).toBe("?from=51#games");
  expect(await later("?from=101")).toBeUndefined();
  expect(linkNamed(await page(`/games/${id}/60`), "Back")).toBe(`/games/${id}?from=51#game-60`);

  const replay = linkNamed(await page(`/games/${id}${await later("?guesses=2")}`), "Game 104");
  expect(linkNamed(await page(replay), "Back")).toBe(`/games/${id}?from=102&guesses=2#game-104`);
  expect(linkNamed(await page(replay), "Next")).toBe(`/games/${id}/106?guesses=2`);
  expect(linkNamed(await page(replay), "← Previous")).toBe(`/games/${id}/102?guesses=2`);
});

test("a match's figures all leave out a game with no guess", async () => {
  const html = await page(`/games/${await record("Ada", [2, -1, 4])}`);
  expect([fact(html, "Result"), fact(html, "Mean")]).toEqual(["won 2 of 2", "3.00 ± 1.96"]);
  expect(html).toContain("leave out 1 game in which no guess was made");
  expect(html).toContain('gave up after 0 guesses</td><td class="number">–');
  expect(await page("/players/Ada")).toContain("won 2 of 2 games, mean 3.00");
});

test("a player's finished games are those of the chosen board", async () => {
  const { Ada: key } = await openEvent();
  const ids = [];
  for (const terms of [{ event: "final" }, { variant: "classic" }, { practice: true }]) {
    ids.unshift(await record("Ada", [2], { key, ...terms }));
    skipAhead(1000);
  }
  const listed = async (query) =>
    section(await page(`/players/Ada?${query}`), "games").match(/(?<=games\/)\w{8}/g);
  expect(await listed("chart=classic")).toEqual([ids[1]]);
  expect(await listed("chart=event: final")).toEqual([ids[2]]);
  expect(await listed("games=all")).toEqual(ids);
});

test("a player's page keeps its variant when paged, and reads no more as history grows", async () => {
  await seedHistory(env.DB, 1, 7000);
  await record("Bot1", [2], { variant: "classic" });
  const older = linkNamed(await page("/players/Bot1?chart=classic&games=all"), "Older");
  expect(await page(older)).toContain('aria-current="true">classic');

  const bar = "/players/Bot1?chart=digits&guesses=8";
  const seen = [];
  for (let next = bar; next; ) {
    const html = section(await page(next), "games");
    seen.push(...(html.match(/(?<=>)S\d{7}/g) ?? []));
    next = linkNamed(html, "(?:Older|Look further back)");
  }
  const wanted = await query(
    "SELECT id FROM matches WHERE player = 'Bot1' AND histogram ->> '$.8' ORDER BY started_at DESC, id DESC",
  );
  expect([seen.length > 25, seen]).toEqual([true, wanted.map(({ id }) => id)]);
  const rowsRead = async () => (await countRows(env.DB, () => send(bar))).read;
  const before = await rowsRead();
  await seedHistory(env.DB, 7001, 14_000);
  expect(await rowsRead()).toBe(before);
});

test("games that no longer count are marked with the reason", async () => {
  const { Ada: key } = await issueKeys("Ada");
  await record("Ada", [2], { key });
  await api("/players/Ada/restart", { method: "POST", key });
  for (const lengths of [[-1], [3]]) {
    skipAhead(1000);
    await record("Ada", lengths, { key });
  }
  skipAhead(1000);
  await admin(`/matches/${await record("Ada", [2], { key })}/void`, { reason: "Power cut" });
  expect((await page("/players/Ada")).match(/(?<=Does not count: )[^<]*/g)).toEqual([
    "voided",
    "no guess was made",
    "started before a restart",
  ]);
});

test("/docs and the OpenAPI document both hold the rules and every route", async () => {
  const [html, { json: document }] = [await page("/docs"), await api("/openapi.json")];
  expect(html).not.toContain("`");
  expect(html).toContain("<code>/games/{id}</code>");
  for (const text of [html.replace(/<\/?code>/g, "`"), document.info.description]) {
    for (const rule of [
      "4 of `RGBYWOMV`, all different",
      "The secret `126588` answers `888111` with `0 3`",
      "answers `VOGY` with `_WR_`",
      "`Authorization: Bearer KEY`",
      "`lost` when it reaches the guess cap",
      ...ERROR_CODES.map((code) => `\`${code}\``),
    ]) {
      expect(text).toContain(rule);
    }
  }
  const routes = Object.values(document.paths).flatMap(Object.values);
  expect(html.match(/class="operation"/g)).toHaveLength(routes.length);
});
