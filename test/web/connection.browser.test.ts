// An open page on a bad network, in Chromium and in Firefox.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { browserForThisFile, DESKTOP, expectAccessible } from "../support/browser.ts";
import { serverForThisFile } from "../support/command.ts";
import { contestOn } from "../support/contest.ts";
import { firefoxForThisFile } from "../support/firefox.ts";
import { expectText, follow, NETWORK_ERRORS, playMatch, setHidden } from "./following.ts";

const server = serverForThisFile();
const newPage = browserForThisFile(server);
const openInFirefox = firefoxForThisFile(server);
const { admin, issueKeys, keys, openEvent } = contestOn(server);
const OFFLINE = { ...DESKTOP, expectedErrors: NETWORK_ERRORS };

const play = (player, terms) => playMatch(server, keys[player], { player, games: 10, ...terms });

/** Carries bytes to the server. `silence` stops the open sockets' bytes, and closes nothing. */
async function proxy() {
  const links = [];
  const listener = createServer((client) => {
    const upstream = connect(Number(new URL(server.url).port), "127.0.0.1");
    const link = { client, upstream, isSocket: false };
    links.push(link);
    client.on("data", (bytes) => {
      link.isSocket ||= bytes.includes("GET /watch");
    });
    client.on("error", () => upstream.destroy()).pipe(upstream);
    upstream.on("error", () => client.destroy()).pipe(client);
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => {
    listener.close();
    for (const { client, upstream } of links) for (const end of [client, upstream]) end.destroy();
  });
  return {
    url: `http://127.0.0.1:${listener.address().port}`,
    silence() {
      for (const { client, upstream } of links.filter(({ isSocket }) => isSocket)) {
        client.unpipe(upstream);
        upstream.unpipe(client);
      }
    },
  };
}

test("a socket that a proxy drops silently is replaced, and the page catches up", async () => {
  await issueKeys("Unheard");
  const [page, network] = [await newPage(OFFLINE), await proxy()];
  await page.clock.install();
  await follow(page, `${network.url}/?variant=3x4`);
  network.silence();
  await play("Unheard", { variant: "3x4" });
  await expectText(page, "h1", "No games yet");
  await page.clock.runFor(27_000);
  await expectText(page, "h1", "Unheard leads so far");
  await expectText(page, "#connection", "Live.");
});

test("a page out of sight sends nothing, and checks its socket when it is back", async () => {
  const page = await newPage();
  await page.clock.install();
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await follow(page, "/");
  await expect.poll(() => sent).toHaveLength(1);
  await setHidden(page, true);
  await page.clock.runFor(120_000);
  expect(sent).toHaveLength(1);
  await setHidden(page, false);
  await expect.poll(() => sent).toHaveLength(2);
});

test("without a socket a page polls slowly, and not at all while out of sight", async () => {
  await issueKeys("Polled");
  const page = await newPage();
  await page.clock.install();
  let sockets = 0;
  await page.routeWebSocket(/watch/, (socket) => {
    sockets++;
    return socket.close();
  });
  const polls = [];
  page.on("request", (request) => request.url().includes("/watch") && polls.push(request));
  await page.goto("/?variant=colors");
  await expectText(page, "#connection", "Updating once a minute");
  await page.clock.runFor(30_000);
  expect(polls).toHaveLength(1);

  await setHidden(page, true);
  await play("Polled", { variant: "colors" });
  const socketsBefore = sockets;
  await page.clock.runFor(300_000);
  expect([polls.length, sockets]).toEqual([1, socketsBefore]);
  await setHidden(page, false);
  await expectText(page, "h1", "Polled leads so far");
  expect(polls).toHaveLength(2);
});

test("both browsers show a stopped server, try no socket meanwhile, and then catch up", async () => {
  await openEvent("stopped", ["Patient"]);
  const chromium = await newPage(OFFLINE);
  await chromium.clock.install();
  await follow(chromium, "/events/stopped");
  const pages = [chromium, await openInFirefox("/events/stopped/projector")];
  const expectBoth = (selector, text) =>
    Promise.all(pages.map((page) => expectText(page, selector, text)));
  await expectBoth("#connection", "Live.");

  await server.kill();
  await expectBoth("#connection", "Connection lost");
  const sockets = [];
  chromium.on("websocket", (socket) => sockets.push(socket));
  for (let minute = 0; minute < 4; minute++) await chromium.clock.fastForward(60_000);
  await expectText(chromium, "#connection", "These figures are 4 min old");
  await expectAccessible(chromium);
  expect(sockets).toEqual([]);

  await server.start();
  await expectBoth("#connection", "Live.");
  await play("Patient", { event: "stopped" });
  await expectBoth("h1", "Patient has the best form");
  await admin("/events/stopped", undefined, "DELETE");
  await expectBoth("h1", "This event has been cancelled");
  await openEvent("stopped", ["Patient"]);
  await expectBoth("h1", "No games yet");
});

test("in Firefox a game is played and explained, and a hidden name leaves its page", async () => {
  const page = await openInFirefox("/play?variant=3x4-cap1");
  await expectText(page, "#status", "Guess 1 of 1");
  await page.type("#guess", "1,2,3\n");
  await expectText(page, "#status", /You (win|lose)/);
  const replay = await page.$eval("#replay-link", ({ href }) => href);
  await expect.poll(async () => (await fetch(replay)).status).toBe(200);
  await page.goto(replay);
  await expectText(page, ".lesson", /still fitted|about as good/);

  const name = await page.$eval(".name", ({ textContent }) => textContent);
  await admin(`/players/${name}`, { hidden: true }, "PATCH");
  await expectText(page, "h1", "Not found");
});
