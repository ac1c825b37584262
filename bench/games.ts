import { LocalServer } from "../test/support/local-server.ts";
import { ask, PROBE_WORKER } from "./client.ts";

// The games that the benchmarks play: ranked, and won on a set turn.

const SECRET = "999999";
const PLAYERS = 30;
let started = 0;

export function benchServer(secrets: readonly string[] = [SECRET]): LocalServer {
  const settings = [`KNOWN_SECRETS:${secrets}`, "DAILY_BUDGET:1000000000"];
  return new LocalServer([PROBE_WORKER, ...settings.flatMap((setting) => ["--var", setting])]);
}

export function guessFor(turn: number, winningTurn: number): string {
  return turn === winningTurn ? SECRET : String(123_400 + turn);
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
