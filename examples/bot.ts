// A starter bot that calls the two routes. Run it:  npx tsx bot.ts MyBot [games]
//
// The name is public: name your bot, never yourself. Set MASTERMIND_URL to play on another server,
// and MASTERMIND_KEY if you have claimed the name. To do better, change choose().
// It plays the server's own game or, with an entrant's key, one of the open event's games.
// To try it with no server:  npx mastermind bot --exec "npx tsx bot.ts"
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const SERVER = (process.env.MASTERMIND_URL ?? "http://localhost:8787").replace(/\/$/, "");
const KEY = process.env.MASTERMIND_KEY ?? "";

interface Terms {
  variant: string;
  event: string | null;
  rules: { length: number; symbols: string; repeats: boolean };
}

/** Any code that is still possible. */
function choose(possible: string[]): string {
  return possible[Math.floor(Math.random() * possible.length)] ?? quit("No code fits.");
}

function allCodes({ length, symbols, repeats }: Terms["rules"]): string[] {
  if (length === 0) return [""];
  return allCodes({ length: length - 1, symbols, repeats }).flatMap((start) =>
    [...symbols].filter((next) => repeats || !start.includes(next)).map((next) => start + next),
  );
}

/** The feedback that `secret` gives to `guess`, such as "2 1". */
function counts(secret: string, guess: string): string {
  let [right, shared, unused] = [0, 0, secret];
  for (let place = 0; place < guess.length; place++) {
    const symbol = guess.charAt(place);
    if (secret[place] === symbol) right++;
    if (unused.includes(symbol)) shared++;
    unused = unused.replace(symbol, "");
  }
  return `${right} ${shared - right}`;
}

/** The same in colors, such as "RW_R". */
function pegs(secret: string, guess: string): string {
  const pegOf = (symbol: string, place: number): string =>
    secret[place] === symbol ? "R" : secret.includes(symbol) ? "W" : "_";
  return [...guess].map(pegOf).join("");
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
    if (reply?.ok || text.startsWith("ERROR game_over")) return text;
    const wait = Number(reply?.headers.get("Retry-After") ?? attempt);
    if ((reply && reply.status !== 429 && reply.status < 500) || wait > 60) quit(text);
    console.error(text);
    await sleep(wait * 1000);
  }
  return quit("Giving up.");
}

async function play(name: string): Promise<void> {
  const game = await request(`/himastermind/newgame/${encodeURIComponent(name)}`);
  const { variant, event, rules }: Terms = JSON.parse(await request(`/api/v1/matches/${game}`));
  console.log(
    `Playing game ${game} of ${variant}, ${event ? `in the event ${event}` : "on the ladder"}`,
  );
  const score = variant === "colors" ? pegs : counts;
  let possible = allCodes(rules);
  for (let turn = 1; ; turn++) {
    const guess = choose(possible);
    // With its turn, a guess that is sent twice counts once.
    const reply = await request(`/himastermind/play/${game}/${guess}?turn=${turn}`);
    if (reply.startsWith("ERROR")) return console.log(`Not solved: ${SERVER}/games/${game}`);
    if (reply.startsWith(`${score(guess, guess)} `)) {
      return console.log(`Solved ${guess} in ${turn} guesses: ${SERVER}/games/${game}`);
    }
    possible = possible.filter((code) => reply.startsWith(`${score(code, guess)} `));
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
