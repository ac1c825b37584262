// A starter bot. Run it:  npx tsx bot.ts MyBot [games]
//
// The name is public: name your bot, never yourself. Set MASTERMIND_URL to play on another server,
// and MASTERMIND_KEY if you have claimed the name. To do better, change choose().
// To try it with no server:  mastermind bot --exec "npx tsx bot.ts"
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const SERVER = (process.env.MASTERMIND_URL ?? "http://localhost:8787").replace(/\/$/, "");
const KEY = process.env.MASTERMIND_KEY ?? "";
const ALL_CODES = Array.from({ length: 1e6 }, (_, n) => String(n).padStart(6, "0"));

/** Any code that is still possible. */
function choose(possible: string[]): string {
  return possible[Math.floor(Math.random() * possible.length)] ?? quit("No code fits.");
}

/** The feedback that `secret` gives to `guess`, such as "2 1". */
function score(secret: string, guess: string): string {
  let [right, shared, unused] = [0, 0, secret];
  for (let place = 0; place < 6; place++) {
    const digit = guess.charAt(place);
    if (secret[place] === digit) right++;
    if (unused.includes(digit)) shared++;
    unused = unused.replace(digit, "");
  }
  return `${right} ${shared - right}`;
}

/** Asks the server, and tries again while it is busy or out of reach. */
async function request(path: string): Promise<string> {
  const headers = {
    "User-Agent": "mastermind-starter-bot",
    Authorization: `Bearer ${KEY}`,
    // The same for every attempt, so that a start which is sent twice makes one game.
    "Idempotency-Key": randomUUID(),
  };
  for (let attempt = 1; attempt <= 5; attempt++) {
    const reply = await fetch(SERVER + path, { headers }).catch(() => undefined);
    const text = reply ? await reply.text() : `No answer from ${SERVER}`;
    if (reply?.ok) return text;
    const wait = Number(reply?.headers.get("Retry-After") ?? attempt);
    if ((reply && reply.status !== 429 && reply.status < 500) || wait > 60) quit(text);
    console.error(text);
    await sleep(wait * 1000);
  }
  return quit("Giving up.");
}

async function play(name: string): Promise<void> {
  // With no options, this is an event's game if one is open to plain starts.
  const game = await request(`/himastermind/newgame/${encodeURIComponent(name)}`);
  console.log(`Playing game ${game}`);
  let possible = ALL_CODES;
  for (let turn = 1; ; turn++) {
    const guess = choose(possible);
    // With its turn, a guess that is sent twice counts once.
    const reply = await request(`/himastermind/play/${game}/${guess}?turn=${turn}`);
    const feedback = reply.split(" ").slice(0, 2).join(" ");
    if (feedback === "6 0") {
      return console.log(`Solved ${guess} in ${turn} guesses: ${SERVER}/games/${game}`);
    }
    possible = possible.filter((code) => score(code, guess) === feedback);
  }
}

function quit(message: string): never {
  console.error(message);
  process.exit(1);
}

async function main([name = process.env.MASTERMIND_NAME, games = "1"]: string[]): Promise<void> {
  if (!name) quit("Give your bot's name, and a number of games if you like: bot.ts MyBot 10");
  for (let count = 0; count < Number(games); count++) await play(name);
}

void main(process.argv.slice(2));
