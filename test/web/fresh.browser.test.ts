// Whatever happens, a page that was left open says what a fresh one does. SEED picks another story.
import { expect, test } from "vitest";
import { randomBelow, seededRandom } from "../../src/game/rules/random.ts";
import { browserForThisFile, DESKTOP } from "../support/browser.ts";
import { serverForThisFile } from "../support/command.ts";
import { contestOn, inMs } from "../support/contest.ts";
import { NETWORK_ERRORS, playMatch } from "./following.ts";

const server = serverForThisFile();
const newPage = browserForThisFile(server);
const { admin, issueKeys, keys } = contestOn(server);
const random = seededRandom(process.env.SEED ?? "1");
const pick = (items) => items[randomBelow(random, items.length)];

/** The text and links of an open page and of a fresh one, without what clocks and workers write. */
async function readBoth() {
  const fresh = await fetch(location.href, { headers: { Accept: "text/html" } });
  const pages = [document, new DOMParser().parseFromString(await fresh.text(), "text/html")];
  return pages.map((page) => {
    const main = page.querySelector("main").cloneNode(true);
    for (const part of main.querySelectorAll("#connection, .replay, [data-sample], #play")) {
      part.remove();
    }
    const text = main.textContent.replace(/(\d+:)?\d+:\d\d(?= left)|(?<=Opens in )[\d:]+/g, "T");
    if (/has been cancelled|No event has this name/.test(text)) return "no such event";
    const links = Array.from(main.querySelectorAll("a"), (link) => link.getAttribute("href"));
    return { title: page.title, text, links };
  });
}

test("after each random result and operation, every open page agrees with a fresh one", async () => {
  const bots = ["Alpha", "Beta", "Gamma"].map((name) => ({ name, first: name, hidden: false }));
  await issueKeys(...bots.map(({ name }) => name));
  const visible = () => bots.filter(({ hidden }) => !hidden);
  const matches = [];
  let isOpen = false;
  const play = async (bot, terms) => {
    const games = 1 + randomBelow(random, 3);
    matches.push(await playMatch(server, keys[bot.first], { player: bot.name, games, ...terms }));
  };
  const createEvent = () => {
    isOpen = true;
    const times = { opensAt: inMs(-1000), closesAt: inMs(3_600_000) };
    const terms = { variant: pick(["classic", "3x4"]), games: 100, ...times };
    return admin("/events", { slug: "final", entrants: bots.map(({ name }) => name), ...terms });
  };
  await createEvent();
  await play(bots[0], { event: "final" });
  await play(bots[1], { variant: "classic" });

  const paths = ["/?variant=classic", "/events/final", "/events/final/projector", "/docs"];
  const firstPage = await newPage({
    ...DESKTOP,
    timezoneId: "UTC",
    expectedErrors: NETWORK_ERRORS,
  });
  const pages = [];
  for (const path of [...paths, "/players/Alpha", "/players/Beta", `/games/${matches[0]}`]) {
    pages.push(pages.length === 0 ? firstPage : await firstPage.context().newPage());
    await pages.at(-1).goto(path);
  }
  const story = [];
  async function tell(title, act) {
    story.push(title);
    await act();
    for (const page of pages) {
      const difference = async () => {
        const [open, fresh] = await page.evaluate(readBoth).catch(() => ["reloading"]);
        return JSON.stringify(open) === JSON.stringify(fresh) ? "none" : { open, fresh };
      };
      await expect
        .poll(difference, { interval: 400, message: `${page.url()} after ${story}` })
        .toBe("none");
    }
  }

  const change = (bot, changes) =>
    admin(`/players/${bot.name}`, changes, "PATCH").then(() => Object.assign(bot, changes));
  const acts = {
    ladder: () => play(pick(visible()), { variant: pick(["classic", "colors"]) }),
    entry: () => play(pick(visible()), isOpen ? { event: "final" } : { variant: "classic" }),
    void: () =>
      admin(`/matches/${pick([matches[0], ...matches])}/void`, {
        reason: `Ask ${pick(bots).name}`,
      }),
    async hide() {
      const bot = pick(visible());
      await tell("hidden", () => change(bot, { hidden: true }));
      await change(bot, { hidden: false });
    },
    rename(bot = pick(bots.slice(0, 2))) {
      return change(bot, { name: bot.name === bot.first ? `New${bot.first}` : bot.first });
    },
    later: () => isOpen && admin("/events/final", { closesAt: inMs(7_200_000) }, "PATCH"),
    async close() {
      if (isOpen) await admin("/events/final/close");
      isOpen = false;
    },
    async again() {
      await tell("cancelled", () => admin("/events/final", undefined, "DELETE"));
      await createEvent();
    },
    restart: () => admin("/ladder/restart"),
  };
  const deck = [...Object.keys(acts), "entry", "entry", "ladder", "void", "rename"];
  while (deck.length > 0) {
    const [title] = deck.splice(randomBelow(random, deck.length), 1);
    await tell(title, acts[title]);
  }
  await tell("erase", () => admin(`/players/${bots[0].name}`, undefined, "DELETE"));
}, 300_000);
