import { plural } from "../../game/rules/words.ts";
import { ensure, type Probe, type Step } from "./probe.ts";

const LINKED_FILE = /(?:href|src)="(\/[^"]+\.(?:css|js|svg))"/g;

export const checkStandings: Step = async (probe) => {
  const { standings } = await probe.as("").call("GET /leaderboard", {});
  ensure(
    standings.every(({ player }) => player !== probe.player),
    "practice games are on the ladder",
  );
  await load(probe, "/api/v1/leaderboard?format=csv", "text/csv");
  return "JSON and CSV, with no practice game in them";
};

export const checkPages: Step = async (probe) => {
  const games = probe.ended.map((id) => `/games/${id}`);
  const pages = ["/", "/play", "/docs", `/players/${probe.player}`, ...games];
  const files = new Set(["/mastermind.mjs", "/api/v1/openapi.json"]);
  for (const page of pages) {
    const html = await load(probe, page, "text/html");
    for (const [, file = ""] of html.matchAll(LINKED_FILE)) files.add(file);
  }
  for (const file of files) await load(probe, file);
  return `${plural(pages.length, "page")} and ${plural(files.size, "file")}, the command among them`;
};

async function load(probe: Probe, path: string, wanted = ""): Promise<string> {
  const { status, type, text } = await probe.get(path);
  ensure(status === 200, `${path} answered with status ${status}`);
  ensure(type.startsWith(wanted), `${path} is ${type}, not ${wanted}`);
  return text;
}
