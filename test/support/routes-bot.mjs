// A solver for the classic game that calls the two routes: node routes-bot.mjs HABIT [ADDRESS]
import { codesUpTo, score } from "./classic.mjs";

const [habit, server = process.env.MASTERMIND_URL] = process.argv.slice(2);
const get = async (path) => (await fetch(`${server}/himastermind/${path}`)).text();

/** Gives up after `patience` guesses. */
async function solve(id, patience = 10) {
  let pool = codesUpTo(6);
  for (let turn = 0; turn < patience; turn++) {
    const guess = pool[Math.floor(pool.length / 3)];
    const fields = (await get(`play/${id}/${guess}`)).split(" ");
    if (habit === "three fields" && fields.length !== 3) throw new Error("too many values");
    if (fields[0] === "4") return;
    pool = pool.filter((code) => `${score(code, guess)}` === `${fields.slice(0, 2)}`);
  }
}

const start = (options = "") => get(`newgame/Tester${options}`);
const once = async () => solve(await start());

const HABITS = {
  once,
  "three fields": once,
  async endless() {
    for (;;) await once();
  },
  async "three at once"() {
    const ids = [await start(), await start(), await start()];
    await Promise.all(ids.map((id) => solve(id)));
  },
  async "warms up"() {
    await solve(await start("?secret=3111"));
    await solve(await start("?practice=true"), 1);
    await once();
  },
  async "drops every other"() {
    await solve(await start(), 1);
    await once();
  },
};
await HABITS[habit]();
