import type { Context } from "hono";
import { ERRORS } from "../../api/errors.ts";
import { TOPICS } from "../../api/watch/messages.ts";
import type { Refusal } from "../../game/rules/refusal.ts";
import { capitalize } from "../../game/rules/words.ts";

const TITLES: Readonly<Record<number, string>> = { 404: "Not found", 503: "Back in a moment" };

export function errorPage(c: Context, { code, message }: Refusal): Response | Promise<Response> {
  const title = TITLES[ERRORS[code].status] ?? "That did not work";
  return c.render(
    <>
      <h1>{title}</h1>
      <p class="lead">{capitalize(message)}.</p>
      <p>
        The <a href="/">standings</a> link to every ranked player and to recent games. You can also{" "}
        <a href="/play">play a game</a>.
      </p>
    </>,
    // What is missing may come to be: a player that was hidden, or an event.
    { title, topics: ERRORS[code].status === 404 ? [TOPICS.players] : [] },
  );
}
