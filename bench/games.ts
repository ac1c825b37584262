import { ask, PROBE_WORKER } from "./client.ts";
import { LocalServer } from "./local-server.ts";

// The games that the benchmarks play: ranked, and won on a set turn.

const SECRET = "999999";
const PLAYERS = 30;
let started = 0;

export function benchServer(): LocalServer {
  const settings = [`KNOWN_SECRET:${SECRET}`, "DAILY_BUDGET:1000000000"];
  return new LocalServer([PROBE_WORKER, ...settings.flatMap((setting) => ["--var", setting])]);
}

export function guessFor(turn: number, winningTurn: number): string {
  return turn === winningTurn ? SECRET : String(123_400 + turn);
}

/** Plays an 8-guess game, and returns the milliseconds that each guess took. */
export async function playSingle(server: LocalServer): Promise<number[]> {
  const id = await ask(server, `/himastermind/newgame/Bot${started++ % PLAYERS}`);
  const times: number[] = [];
  for (let turn = 1; turn <= 8; turn++) {
    const sentAt = performance.now();
    await ask(server, `/himastermind/play/${id}/${guessFor(turn, 8)}`);
    times.push(performance.now() - sentAt);
  }
  return times;
}

/** Plays `turns` turns of a match whose games are all won on `winningTurn`. Returns its ID. */
export async function playMatch(
  server: LocalServer,
  games: number,
  turns = 8,
  winningTurn = turns,
): Promise<string> {
  const player = `Bot${started++ % PLAYERS}`;
  const { id } = JSON.parse(await ask(server, "/api/v1/matches", { player, games }));
  for (let turn = 1; turn <= turns; turn++) {
    const guesses = new Array<string>(games).fill(guessFor(turn, winningTurn));
    await ask(server, `/api/v1/matches/${id}/turns`, { turn, guesses });
  }
  return id;
}
