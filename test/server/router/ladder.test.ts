import { expect, test } from "vitest";
import { toCsv } from "../../../src/api/csv.ts";
import { NAMED_GAMES } from "../../../src/game/rules/variants.ts";
import { luckOfGames } from "../../../src/game/skill/luck.ts";
import { miss, playOut, record, recordHonestly, times } from "../../support/games.ts";
import {
  admin,
  api,
  issueKeys,
  play,
  resign,
  standings,
  startGame,
  startMatch,
} from "../../support/http.ts";
import { archived, fireAlarm, query, secretsOf, skipAhead } from "../../support/storage.ts";

const order = async () =>
  (await standings("rankBy=mean")).map(
    ({ rank, player, provisional }) => `${rank} ${player}${provisional ? "?" : ""}`,
  );

async function badStart(player, options) {
  const id = await startGame(player, options);
  await play(id, miss((await secretsOf(id))[0]));
  return id;
}

test("the interval is the mean ± 1.96 s/√n, and null under two games", async () => {
  await record("Ada", [2, 4, 4, 4, 5, 5, 7, 9]);
  await record("Bob", [1]);
  const margin = (1.96 * Math.sqrt(32 / 7)) / Math.sqrt(8);
  const common = { meanMs: expect.any(Number), provisional: true };
  expect(await standings()).toMatchObject([
    {
      rank: 1,
      player: "Ada",
      games: 8,
      wins: 8,
      mean: 5,
      low: expect.closeTo(5 - margin, 12),
      high: expect.closeTo(5 + margin, 12),
      ...common,
    },
    { rank: 2, player: "Bob", games: 1, wins: 1, mean: 1, low: null, high: null, ...common },
  ]);
});

test("the ladder ranks by the upper end, ties run 1, 1, 3, and provisional players follow", async () => {
  await record("Steady", times(100, 7));
  await record("Twin", times(100, 7));
  await record("Wild", times(100, 1, 12));
  await record("Lucky", [1]);
  await record("Almost", times(99, 2));
  expect(await order()).toEqual(["1 Steady", "1 Twin", "3 Wild", "4 Almost?", "5 Lucky?"]);

  const first = (await api("/leaderboard?rankBy=mean&limit=1")).json;
  const rest = (await api(`/leaderboard?rankBy=mean&cursor=${first.next}`)).json;
  expect([...first.standings, ...rest.standings]).toEqual(
    await standings("variant=&event=&rankBy=mean"),
  );
});

test("practice, chosen secrets and games with no guess are not ranked", async () => {
  await record("Cheat", times(100, 1), { secrets: times(100, "123456") });
  await record("Cheat", [1], { practice: true });
  await record("Cheat", [-1, -1]);
  expect(await standings()).toEqual([]);
  expect(await query("SELECT id FROM games WHERE ranked")).toEqual([]);
});

test("resigning or abandoning a bad start ranks no better than playing it out", async () => {
  for (const player of ["Honest", "Resigner", "Leaver"]) await record(player, times(100, 5));
  await record("Honest", [25]);
  const [resigned, left] = [await badStart("Resigner"), await badStart("Leaver")];
  await resign(resigned);
  skipAhead(7_200_000);
  await fireAlarm(left);
  await Promise.all([resigned, left].map(archived));
  expect(await order()).toEqual(["1 Honest", "2 Leaver", "2 Resigner"]);
});

test("more than one hanging ID per 50 games makes a player provisional", async () => {
  await record("Honest", times(100, 7));
  await record("Hanger", times(100, 5));
  await startGame("Hanger?practice=true");
  await badStart("Hanger");
  await badStart("Hanger");
  expect(await order()).toEqual(["1 Hanger", "2 Honest"]);
  await badStart("Hanger");
  expect(await order()).toEqual(["1 Honest", "2 Hanger?"]);
});

test("finishing only the good matches makes a player provisional, but being in mid-match does not", async () => {
  await record("Honest", times(100, 3));
  await startMatch({ player: "Honest", games: 1000 });
  const ids = [];
  for (let count = 0; count < 4; count++)
    ids.push(await startMatch({ player: "Holder", games: 50 }));
  for (const id of [ids[1], ids[3]]) {
    await playOut(id, times(50, 2));
    await archived(id);
  }
  expect(await order()).toEqual(["1 Honest", "2 Holder?"]);
  expect(await query("SELECT player, provisional FROM leaderboard")).toEqual([
    { player: "Honest", provisional: 0 },
    { player: "Holder", provisional: 1 },
  ]);

  for (const id of [ids[0], ids[2]]) await admin(`/matches/${id}/void`, { reason: "test" });
  expect(await order()).toEqual(["1 Holder", "2 Honest"]);
});

test("100 games each tell entropy from random by skill, in the API and in SQL alike", async () => {
  const id = await recordHonestly("entropy", "entropy", 100, { variant: "classic" });
  await recordHonestly("random", "random", 100, { variant: "classic" });
  const { json } = await api("/leaderboard?variant=classic&rankBy=SKILL");
  expect(json).toMatchObject({ rankBy: "skill", verdict: { headline: "entropy leads" } });
  const [best] = json.standings;
  expect(Math.abs(best.skill - 4.415)).toBeLessThan(0.06);
  expect(best.skillHigh - best.skill).toBeLessThan((best.high - best.mean) / 3);
  expect(
    await query(`SELECT skill_rank AS rank, player, skill, skill_low AS skillLow, skill_high AS skillHigh
      FROM leaderboard ORDER BY skill_rank`),
  ).toEqual(
    json.standings.map(({ rank, player, skill, skillLow, skillHigh }) => ({
      rank,
      player,
      skill,
      skillLow,
      skillHigh,
    })),
  );

  const { results } = (await api(`/matches/${id}`)).json;
  const played = results.map(({ secret, moves }) => ({
    secret,
    guesses: moves.map(({ guess }) => guess),
  }));
  const luck = luckOfGames(NAMED_GAMES.classic, played).map((units) => ({
    luck: units / 1000 + 0,
  }));
  expect(results).toMatchObject(luck);
  expect(await query("SELECT luck FROM games WHERE id = ? ORDER BY number", id)).toEqual(luck);
  expect((await api("/leaderboard")).json.rankBy).toBe("skill");
  expect(await query("SELECT rank FROM leaderboard WHERE rank <> skill_rank")).toEqual([]);
});

test("a chosen secret has no luck, and drawn practice does", async () => {
  await record("Bot", [1], { secrets: ["123456"] });
  await record("Bot", [1], { practice: true });
  const luck = await query("SELECT luck FROM games ORDER BY luck");
  expect([luck[0].luck, luck[1].luck > 4]).toEqual([null, true]);
});

test("a bot that has seen the secrets is too lucky, and its lead is not called real", async () => {
  await record("Peeker", times(100, 1), { variant: "classic" });
  await recordHonestly("knuth", "knuth", 100, { variant: "classic" });
  expect((await api("/leaderboard?variant=classic")).json).toMatchObject({
    standings: [{ player: "Peeker", tooLucky: true }, { tooLucky: false }],
    verdict: { certainty: "close", answer: "Too lucky to trust" },
  });
});

test("after a restart only later starts count, and it comes once a day", async () => {
  const { Ada: key } = await issueKeys("Ada");
  const restart = (options) => api("/players/Ada/restart", { method: "POST", ...options });
  const old = await record("Ada", [9, 9], { key });
  const promising = await startGame("Ada", { key });
  expect((await restart()).code).toBe("key_required");
  expect((await restart({ key })).status).toBe(200);

  await record("Ada", [6], { key });
  await playOut(promising, [1]);
  await archived(promising);
  await admin(`/matches/${old}/void`, { reason: "already out" });
  const again = await restart({ key });
  expect([again.code, Number(again.headers.get("Retry-After")) > 86_000]).toEqual([
    "rate_limited",
    true,
  ]);
  expect(await standings()).toMatchObject([{ games: 1, mean: 6 }]);
  expect(await query("SELECT count(*) AS kept, sum(ranked) AS ranked FROM games")).toEqual([
    { kept: 4, ranked: 1 },
  ]);

  skipAhead(86_400_000);
  expect((await restart({ key })).status).toBe(200);
});

test("the CSV holds the same standings", async () => {
  await record("Ada", [1, -2]);
  const [{ low, high, meanMs, skill, skillLow, skillHigh }] = await standings();
  const { text, headers } = await api("/leaderboard?format=CSV");
  expect(headers.get("Content-Type")).toContain("text/csv");
  expect(low).toBeLessThan(0);
  expect(text).toBe(
    `rank,player,games,wins,mean,low,high,meanMs,provisional,skill,skillLow,skillHigh,tooLucky,exact\r\n1,Ada,2,1,15.5,${low},${high},${meanMs},1,${skill},${skillLow},${skillHigh},0,0\r\n`,
  );
});

test("no CSV cell can act as a formula", () => {
  expect(toCsv([["=1+1", "+1", "-1", "@a", " =1", "a;=1", 'a,"b"\n', -1]])).toBe(
    `'=1+1,'+1,'-1,'@a,' =1,"a;=1","a,""b""\n",-1\r\n`,
  );
});
