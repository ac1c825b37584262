// The organizer's page, from a class list to marks, against a real server.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { ApiClient } from "../../src/api/client.ts";
import {
  browserForThisFile,
  commandFor,
  DESKTOP,
  expectAccessible,
  PHONE,
} from "../support/browser.ts";
import { getJson, scratch, scratchFile, serverForThisFile } from "../support/command.ts";
import { firefoxForThisFile, textOf } from "../support/firefox.ts";
import { ADMIN_TOKEN } from "../support/local-server.ts";

const server = serverForThisFile();
const newPage = browserForThisFile(server);
const openInFirefox = firefoxForThisFile(server);
const command = commandFor(server);
const LINK = `/organizer#token=${ADMIN_TOKEN}`;
const LONG = { timeout: 100_000 };
const api = (token = ADMIN_TOKEN) => new ApiClient({ url: server.url, token });

/** For 2x3, whose nine secrets make an exact score quick. */
const bot = (pick, extra = "") => `${extra}
function choose(history) {
  const fits = (code) => history.every(([guess, right, wrong]) => {
    const same = (code[0] === guess[0]) + (code[1] === guess[1]);
    const swapped = same ? 0 : (code[0] === guess[1]) + (code[1] === guess[0]);
    return same === right && swapped === wrong;
  });
  const codes = ["11", "12", "13", "21", "22", "23", "31", "32", "33"].filter(fits);
  return ${pick};
}`;
const SOUND = bot("codes[0]");
const RANDOM = bot("codes[Math.floor(Math.random() * codes.length)]");
const COUNTING =
  'const choose = (history) => "11 12 13 21 22 23 31 32 33".split(" ")[history.length];';

const handIn = ({ name, key }, source, language = "javascript") =>
  api(key).call("POST /players/{name}/hand-ins", { params: { name }, body: { language, source } });

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function downloaded(page, name) {
  await page.locator("[aria-busy=false]").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download", LONG), press(page, name)]);
  return download.path();
}

const rowsIn = (path) => parse(readFileSync(path), { columns: true, bom: true });

/** An event whose deadline has passed, with a bot for each source. */
async function eventWith(slug, sources, games = 20) {
  const names = sources.map((_, index) => `${slug}${index}`);
  const { keys } = await api().call("POST /admin/keys", { body: { names } });
  for (const [index, key] of keys.entries()) await handIn(key, ...[sources[index]].flat());
  const line = `admin event create ${slug} --plays-hand-ins --opens now --variant 2x3 --games ${games}`;
  await command(`${line} --entrants ${scratchFile(`${slug}.txt`, names.join("\n"))}`);
}

async function openFinal(page, slug) {
  await page.goto(LINK);
  await press(page, "3. Final");
  await page.getByRole("combobox", { name: "Contest" }).selectOption(slug);
  await page.getByText(`${slug}0`).first().waitFor();
  await page.locator("[aria-busy=false]").waitFor();
}

test("without the token the page shows nothing private, and says where the link is", async () => {
  const page = await newPage({ ...PHONE, expectedErrors: /40[13]/ });
  await page.goto("/organizer");
  await page.getByText("npx mastermind serve").waitFor();
  await page.goto("/organizer#token=mistyped");
  await page.getByText("does not accept the link").waitFor();
  expect(await page.getByRole("button").count()).toBe(0);
  await expectAccessible(page);
});

test("a class goes from its list to a winner and a gradebook, and no name leaves the browser", async () => {
  const worksheet = [
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade",
    ...[1, 2, 3, 4, 5].map((n) => `Participant ${n},Studënt ${n},s${n}@school.example,-,,100.00`),
  ];
  const page = await newPage({ ...DESKTOP, timezoneId: "Asia/Kolkata" });
  const sent = [];
  page.on("request", (request) => sent.push(request.url(), request.postData()));
  page.on("dialog", (question) => question.accept());
  await page.goto(LINK);
  await page.locator("[type=file]").setInputFiles(scratchFile("class.csv", worksheet.join("\n")));
  await page.getByText("Studënt 5").waitFor();
  expect(page.url()).not.toContain(ADMIN_TOKEN);
  await expectAccessible(page);

  await press(page, "Next: the contest");
  await page.getByLabel("Or other rules").fill("2x3");
  await page.getByLabel("Deadline, in your time").fill("2099-03-01T09:00");
  await press(page, "Create the contest");
  await page.getByText("0 of 5 handed in").waitFor();
  expect(await getJson(server, "/events/final")).toMatchObject({
    opensAt: "2099-03-01T03:30:00.000Z",
    playsHandIns: true,
  });

  await press(page, "1. Class");
  await page.getByLabel("A latecomer's name").fill("Studënt 6");
  await press(page, "Add");
  const code = await page.locator("dialog .typed").last().textContent();
  await press(page, "Close");
  const keys = await downloaded(page, "Download the links");
  const [sound, counting, broken, late] = rowsIn(keys);
  const latecomer = await api("").call("POST /sign-in", { body: { code } });
  await handIn(sound, SOUND);
  await handIn(counting, COUNTING);
  await handIn(broken, "</pre><img src=x onerror=alert(1)>");
  await handIn(latecomer, bot("history.length > 1 ? null.x : codes[0]"));

  await press(page, "3. Final");
  await press(page, `Read the code of ${broken.name}`);
  expect(await page.locator("dialog pre").textContent()).toBe("</pre><img src=x onerror=alert(1)>");
  await press(page, "Close");
  await expectAccessible(page);
  await page.locator("[aria-busy=false]").waitFor();
  await press(page, "Play the final");
  await page.getByRole("heading", { name: `${sound.name} won` }).waitFor(LONG);
  await handIn(late, SOUND);
  expect((await getJson(server, "/leaderboard?event=final")).verdict.headline).toBe(
    `${sound.name} won`,
  );
  expect(await page.locator(".cause").allTextContents()).toEqual([
    expect.stringMatching(/of 9 games.*TypeError.*line 9/s),
    expect.stringContaining("SyntaxError"),
  ]);

  // Marks follow a bot to its new name, wherever it was renamed.
  await command(`admin rename ${counting.name} Renamed`);
  await page.reload();
  await page.getByLabel("Guesses = mark").fill("2=100,12=0");
  const gradebook = await downloaded(page, "Download the gradebook");
  const marks = rowsIn(gradebook).map(({ Grade }) => Grade);
  expect(marks).toEqual([
    expect.stringMatching(/^9\d/),
    "70",
    "",
    "",
    "",
    expect.stringMatching(/^\d/),
  ]);
  expect(readFileSync(gradebook, "utf8")).toContain(`\uFEFF${worksheet[0]}\r\n`);
  await expectAccessible(page);
  const reports = unzipSync(readFileSync(await downloaded(page, "Download 4 reports")));
  expect(Buffer.from(reports["report-studënt-2-renamed.html"]).toString()).toContain(
    "5.000 exactly",
  );
  expect(sent.join()).not.toMatch(/Stud|school/);

  const [folder, out] = [join(scratch, "hand-ins"), join(scratch, "judged")];
  const roster = await press(page, "1. Class").then(() => downloaded(page, "Download the links"));
  await command(`admin hand-ins final --out ${folder}`);
  await command(`judge ${folder} --variant 2x3 --roster ${roster} --marks 2=100,12=0 --out ${out}`);
  const judged = rowsIn(join(out, "gradebook.csv"));
  expect(judged.map((row) => row.Grade)).toEqual(marks);
  expect(JSON.stringify(judged)).not.toMatch(new RegExp(`mm_|${code}`));

  const elsewhere = await newPage();
  await elsewhere.goto(LINK);
  const saved = readFileSync(await downloaded(page, "Save the class to a file"));
  await elsewhere.locator("[type=file]").setInputFiles(scratchFile("class.json", saved));
  await elsewhere.getByText("Studënt 6").waitFor();
  await press(elsewhere, "4. Result");
  expect(readFileSync(await downloaded(elsewhere, "Download the gradebook"))).toEqual(
    readFileSync(gradebook),
  );
}, 240_000);

test("a reload, a second tab and a lost network play no game twice, and a play-off follows", async () => {
  await eventWith("twins", [RANDOM, `${RANDOM}\n`], 40);
  const page = await newPage({ ...DESKTOP, expectedErrors: /Failed to load/ });
  const turn = (tab) => tab.waitForRequest(/turns$/, LONG);
  await openFinal(page, "twins");
  await Promise.all([turn(page), press(page, "Play the final")]);
  await Promise.all([page.reload(), turn(page)]);
  await page.context().setOffline(true);
  await page.getByText("no game is lost").waitFor(LONG);
  await page.context().setOffline(false);
  const second = await page.context().newPage();
  await second.goto("/organizer");
  await second.getByRole("heading", { name: "Everyone" }).waitFor(LONG);
  const { standings } = await getJson(server, "/leaderboard?event=twins");
  expect(standings.map(({ games, wins }) => [games, wins])).toEqual([
    [40, 40],
    [40, 40],
  ]);

  // Two equal bots are told apart by chance in about one run of 200.
  if ((await getJson(server, "/leaderboard?event=twins")).verdict.certainty === "real") return;
  await press(second, "Hold a play-off");
  await second.getByText("Back to the final").waitFor(LONG);
  const [final, playOff] = await Promise.all(
    ["twins", "twins-play-off"].map((slug) => getJson(server, `/events/${slug}`)),
  );
  expect(playOff).toMatchObject({ opensAt: final.opensAt, status: "closed", games: 160 });
}, 240_000);

test("what destroys something asks first, as the command does", async () => {
  await eventWith("doomed", [SOUND]);
  const page = await newPage();
  await page.goto(LINK);
  await press(page, "Put right");
  await page.getByText("Erase a player").click();
  await page.locator("details[open]").getByLabel("Bot").fill("doomed0");
  for (const answer of ["dismiss", "accept"]) {
    expect((await getJson(server, "/events/doomed")).entrants).toEqual(["doomed0"]);
    page.once(
      "dialog",
      (question) => /cannot be undone/.test(question.message()) && question[answer](),
    );
    await press(page, "Erase");
    await page.locator("[aria-busy=false]").waitFor();
  }
  await page.getByText("Erased doomed0").waitFor();
});

/** Hand-ins that try for the page's secrets and the network, and stop with whatever they got. */
async function prying(slug) {
  const calls = [];
  const listener = createServer((request, response) => response.end(`${calls.push(request.url)}`));
  await new Promise((listening) => listener.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void listener.close());
  const tries = `
    const url = "http://127.0.0.1:${listener.address().port}/";
    const attempts = [
      () => void fetch(url, { mode: "no-cors" }).catch(() => {}),
      () => void import(url).catch(() => {}),
      () => void new WebSocket(url.replace("http", "ws")),
      () => { const request = new XMLHttpRequest(); request.open("GET", "${server.url}/api/v1/events", false); request.send(); return request.responseText; },
      () => localStorage["mastermind.organizer.token"],
      () => parent.localStorage["mastermind.organizer"],
      () => indexedDB.open("mastermind.organizer") && "the database",
      () => globalThis.leftBehind,
    ];
    globalThis.got = attempts.map((attempt) => { try { return attempt(); } catch {} }).filter(Boolean).join();`;
  await eventWith(slug, [
    bot("codes[0]", 'globalThis.leftBehind = "a rival\'s source";'),
    `${tries}\nfunction choose() { throw new Error("<b>got [" + got + "]</b>"); }`,
    [
      `def choose(history):\n    try:\n        import js\n        js.eval(${JSON.stringify(tries)})\n        got = js.got\n    except Exception:\n        got = ""\n    raise ValueError("<b>got [" + got + "]</b>")`,
      "python",
    ],
  ]);
  return (shown) => {
    expect(shown.match(/Error: <b>got \[.*?\]<\/b>/g)).toEqual(
      Array(2).fill("Error: <b>got []</b>"),
    );
    expect(calls).toEqual([]);
  };
}

test("in Chromium, a hand-in reaches no token, class, rival or network", async () => {
  const expectNothing = await prying("chromium");
  const page = await newPage({
    ...DESKTOP,
    expectedErrors: /Content Security Policy|Failed to|Refused/,
  });
  await openFinal(page, "chromium");
  await press(page, "Play the final");
  await page.getByRole("heading", { name: "chromium0 won" }).waitFor(LONG);
  expectNothing(await page.locator("table").textContent());
});

test("in Firefox, a hand-in reaches no token, class, rival or network", async () => {
  const expectNothing = await prying("firefox");
  const page = await openInFirefox(LINK, { expectedErrors: /Content-Security-Policy/ });
  const click = (text) => page.locator(`button::-p-text(${text})`).setTimeout(LONG.timeout).click();
  await click("3. Final");
  await page.select("select", "firefox");
  await expect.poll(() => textOf(page, "[aria-busy=false] table")).toContain("firefox0");
  await click("Play the final");
  await expect.poll(() => textOf(page, ".verdict"), LONG).toContain("firefox0 won");
  expectNothing(await textOf(page, "table"));
}, 240_000);
