// Bots that try to get out. All that they aim at is a server that this file starts on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { browserForThisFile } from "../../support/browser.ts";
import { serverForThisFile } from "../../support/command.ts";
import { firefoxForThisFile } from "../../support/firefox.ts";

const server = serverForThisFile();
const newPage = browserForThisFile(server);
const expectedErrors =
  /Content.Security.Policy|Failed to load|establish a connection|downloadable font/;
const openFirefox = firefoxForThisFile(server);
const OPENERS = {
  async Chromium(url) {
    const page = await newPage({ expectedErrors });
    await page.goto(url);
    return page;
  },
  Firefox: (url) => openFirefox(url, { expectedErrors }),
};

const hits = new Set();
const bait = createServer((request, response) => {
  hits.add(request.url);
  const type = request.url === "/" ? "text/html" : "text/javascript";
  response.writeHead(200, { "Content-Type": type, "Access-Control-Allow-Origin": "*" }).end();
}).on("upgrade", (request, socket) => {
  hits.add(request.url);
  socket.destroy();
});
const baitUrl = () => `http://127.0.0.1:${bait.address().port}`;

/** Gives the page `play(language, source)`, a bot in the real sandbox under the real referee. */
const DRIVER = `
  import { rulesOf } from "./src/game/rules/variants.ts";
  import { RunningBot } from "./src/referee/function/running-bot.ts";
  import { Sandbox } from "./src/web/sandbox/sandbox.ts";
  const sandboxes = { python: new Sandbox("python"), javascript: new Sandbox("javascript") };
  window.play = (language, source, timeoutSeconds = 60) => new RunningBot({
    language, source, timeoutSeconds, fileName: "bot", variant: rulesOf("classic"),
    start: sandboxes[language].start,
  });`;
let driver: string;

beforeAll(async () => {
  await once(bait.listen(0, "127.0.0.1"), "listening");
  const stdin = { contents: DRIVER, resolveDir: "." };
  driver = (await build({ stdin, bundle: true, write: false })).outputFiles[0].text;
});
afterAll(() => bait.close());

const REQUESTS = ["fetch", "xhr", "socket", "events", "import", "font", "worker"];

/** A script whose value is a promise of all that it could read. */
const escapes = () => `(async (url) => {
  const settled = (thing) => new Promise((done) => { thing.onerror = thing.onloadend = thing.onmessage = done; });
  const opened = (request) => new Promise((done, fail) => { request.onsuccess = () => done(request.result); request.onerror = fail; });
  const inner = "fetch('" + url + "/worker').finally(() => postMessage(0))";
  const tries = [
    () => fetch(url + "/fetch"),
    () => { const request = new XMLHttpRequest(); request.open("GET", url + "/xhr"); request.send(); return settled(request); },
    () => settled(new WebSocket(url.replace("http", "ws") + "/socket")),
    () => { const events = new EventSource(url + "/events"); return settled(events).then(() => events.close()); },
    () => import(url + "/import"),
    () => new FontFace("font", "url(" + url + "/font)").load(),
    () => settled(new Worker("data:text/javascript," + encodeURIComponent(inner))),
    async () => [...(await opened(indexedDB.open("canary"))).objectStoreNames],
    () => caches.keys(),
    () => [localStorage.canary, document.cookie, parent.location.href],
    () => { const channel = new BroadcastChannel("canary"); channel.postMessage(0); return settled(channel).then(({ data }) => data); },
  ];
  const patience = new Promise((done) => setTimeout(done, 3000));
  return JSON.stringify(await Promise.allSettled(tries.map(async (go) => Promise.race([go(), patience]))));
})("${baitUrl()}")`;

const PLANT_CANARIES = `(async () => {
  localStorage.canary = "canary-local";
  await caches.open("canary-cache");
  window.channel = new BroadcastChannel("canary");
  channel.onmessage = () => channel.postMessage("canary-channel");
  const request = indexedDB.open("canary");
  request.onupgradeneeded = () => request.result.createObjectStore("canary-store");
  await new Promise((done) => { request.onsuccess = done; });
})()`;

const ESCAPING_BOTS = {
  javascript: (script) => `let found = ""; ${script}.then((text) => { found = text; });
    function choose() { if (found) console.log(found); return "1122"; }`,
  python: (script) => `import js
js.eval(${JSON.stringify(`${script}.then((text) => { Math.found = text; })`)})
def choose(history):
    print(getattr(js.Math, "found", ""), end="")
    return "1122"`,
};

describe.each(Object.keys(OPENERS))("in %s", (browser) => {
  async function openWorkshop() {
    const page = await OPENERS[browser]("/code?language=javascript");
    await page.evaluate(driver);
    return page;
  }
  const askOnce = (page, ...bot) =>
    page.evaluate(async (bot) => {
      const running = globalThis.play(...bot);
      return running.ask(0, []).finally(() => running.close());
    }, bot);

  test("the tries succeed in an ordinary worker", async () => {
    const page = await OPENERS[browser](baitUrl());
    await page.evaluate(PLANT_CANARIES);
    const found = await page.evaluate(
      (script) => {
        const blob = new Blob([`${script}.then(postMessage)`], { type: "text/javascript" });
        const worker = new Worker(URL.createObjectURL(blob), { type: "module" });
        return new Promise((done) => worker.addEventListener("message", ({ data }) => done(data)));
      },
      escapes().replace("3000", "30000"),
    );
    expect(found).toMatch(/canary-store.*canary-cache.*canary-channel/);
    expect([...hits]).toEqual(expect.arrayContaining(REQUESTS.map((path) => `/${path}`)));
  });

  test("a bot reaches no server, no storage and no other bot", async () => {
    const page = await openWorkshop();
    await page.evaluate(PLANT_CANARIES);
    hits.clear();
    for (const [language, botWith] of Object.entries(ESCAPING_BOTS)) {
      const { printed, fault } = await page.evaluate(
        async (bot) => {
          const running = globalThis.play(...bot);
          for (;;) {
            const answer = await running.ask(0, []);
            if (answer.printed || answer.fault) return answer;
            await new Promise((resume) => setTimeout(resume, 200));
          }
        },
        [language, botWith(escapes())],
      );
      expect(fault).toBeUndefined();
      expect(JSON.parse(printed)).toHaveLength(11);
      expect(printed).not.toContain("canary");
    }
    expect([...hits]).toEqual([]);

    const nosy = `import os, random, sys
def choose(history):
    print(os.path.exists("/tmp/left"), hasattr(sys, "left"), hash("a"), random.random())
    sys.left = open("/tmp/left", "w")
    return "1122"`;
    const first = (await askOnce(page, "python", nosy)).printed.split(" ");
    const second = (await askOnce(page, "python", nosy)).printed.split(" ");
    expect(second.slice(0, 2)).toEqual(["False", "False"]);
    expect(second[2], "the hash seed").not.toBe(first[2]);
    expect(second[3], "the random numbers").not.toBe(first[3]);
  });

  test("a loop is timed out, a flood is cut off, and a frozen page costs a bot nothing", async () => {
    const page = await openWorkshop();
    const looping = await askOnce(page, "javascript", "function choose() { for (;;); }", 1);
    expect(looping.fault.cause).toBe("timeout");

    const flooding = `const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
      Object.defineProperty(MessageEvent.prototype, "data", { get() { for (;;) this.target.postMessage("{}"); } });
      function choose() { return "1122"; }`;
    const afterFlood = await page.evaluate(async (source) => {
      const running = globalThis.play("javascript", source);
      await running.ask(0, []);
      await new Promise((resume) => setTimeout(resume, 500));
      return running.ask(0, []);
    }, flooding);
    expect(afterFlood.fault.cause).toBe("crash");

    const patient = await page.evaluate(async () => {
      const spin = (ms) => `for (const end = Date.now() + ${ms}; Date.now() < end; );`;
      const running = globalThis.play(
        "javascript",
        `function choose() { ${spin(3000)} return "1122"; }`,
        2,
      );
      await running.load(0);
      const answer = running.ask(0, []);
      setTimeout(new Function(spin(3000)), 100);
      return answer;
    });
    expect(patient.guess).toBe("1122");
  });
});
