// Practice games, with every reply held to the rules as this computer works them out.

import { drawSecret } from "../../game/rules/codes.ts";
import { feedbackFor, fitsMove, formatFeedback } from "../../game/rules/feedback.ts";
import { readId } from "../../game/rules/identifiers.ts";
import { NAMED_GAMES, rulesOf } from "../../game/rules/variants.ts";
import { secureRandom } from "../../game/secure-random.ts";
import { ensure, type Probe, type Step, within } from "./probe.ts";

const MATCH_GAMES = 10;
const MATCH_TURNS = 3;
/** An ending should reach history in 2 seconds. */
const HISTORY_SECONDS = 10;

export const checkTwoRoutes: Step = async (probe) => {
  const { defaultVariant, playReply } = probe.settings;
  const variant = rulesOf(defaultVariant);
  const secret = variant.example;
  const query = `variant=${defaultVariant}&secret=${secret}`;
  const id = await say(probe, `newgame/${probe.player}?${query}`, probe.key);
  ensure(readId(id) === id, `newgame answered "${id}", which is no ID`);

  for (const [index, guess] of [[...secret].reverse().join(""), secret].entries()) {
    const reply = await say(probe, `play/${id}/${guess}`);
    const feedback = formatFeedback(feedbackFor(variant, secret, guess));
    const expected = playReply === "four" ? `${feedback} ${index + 1}` : feedback;
    ensure(
      new RegExp(`^${expected} \\d+$`).test(reply),
      `the secret ${secret} answered ${guess} with "${reply}"; with PLAY_REPLY=${playReply} it should be "${expected}" and the seconds`,
    );
  }
  probe.ended.push(id);
  return `a game was won, in the replies of PLAY_REPLY=${playReply}`;
};

async function say(probe: Probe, path: string, key?: string): Promise<string> {
  const { status, type, text } = await probe.get(`/himastermind/${path}`, key);
  const isOurs = type.startsWith("text/plain");
  const [route] = path.split("/");
  ensure(
    status === 200 && isOurs,
    `${route} answered with status ${status}${isOurs ? `: ${text}` : ", and not in plain text"}`,
  );
  return text;
}

export const checkMatch: Step = async (probe) => {
  const api = probe.as(probe.key);
  const variant = NAMED_GAMES.digits;
  const { id } = await api.call("POST /matches", {
    body: { player: probe.player, games: MATCH_GAMES, variant: variant.name, practice: true },
  });
  const params = { id };

  const turns = [];
  for (let turn = 1, live = Array(MATCH_GAMES).fill(true); turn <= MATCH_TURNS; turn++) {
    const guesses = live.map((isLive) => (isLive ? drawSecret(variant, secureRandom) : null));
    const { feedback } = await api.call("POST /matches/{id}/turns", {
      params,
      body: { turn, guesses },
    });
    live = feedback.map((each) => each !== null && each.right < variant.length);
    turns.push({ guesses, feedback });
  }
  const during = await api.call("GET /matches/{id}", { params });
  ensure(during.turn === MATCH_TURNS, `it kept ${during.turn} of ${MATCH_TURNS} turns`);
  ensure(
    during.results.every(({ status, secret }) => status !== "live" || secret === null),
    "it shows the secret of a live game",
  );

  const { results } = await api.call("POST /matches/{id}/resign", { params });
  probe.ended.push(id);
  for (const { guesses, feedback } of turns) {
    for (const [index, guess] of guesses.entries()) {
      const [secret, given] = [results[index]?.secret, feedback[index]];
      ensure(
        guess === null || (secret && given && fitsMove(variant, secret, { guess, ...given })),
        `the secret ${secret} gave ${guess} the wrong feedback`,
      );
    }
  }
  return `${MATCH_GAMES} games of ${MATCH_TURNS} turns, with the right feedback`;
};

export const checkHistory: Step = async ({ admin, player, ended }) => {
  ensure(ended.length > 0, "no game was played to its end, so there is nothing to look for");
  const matches = await within(HISTORY_SECONDS, async () => {
    const reply = await admin.call("GET /players/{name}/matches", { params: { name: player } });
    const arrived = reply.matches.filter(
      ({ id, status }) => ended.includes(id) && status !== "live",
    );
    ensure(
      arrived.length === ended.length,
      `an ended game had not reached the database after ${HISTORY_SECONDS} s; look for "history write" in the server's log`,
    );
    return arrived;
  });
  ensure(
    matches.every(({ practice }) => practice),
    "a practice game was stored as ranked",
  );
  return "the ended games reached the database";
};
