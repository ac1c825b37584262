import type { Context } from "hono";
import { ERRORS } from "../../contract/errors.ts";
import type { Refusal } from "../../rules/refusal.ts";
import { capitalize } from "../../rules/words.ts";
import { sendPage } from "../parts/layout.tsx";

const TITLES: Readonly<Record<number, string>> = { 404: "Not found", 503: "Back in a moment" };

export function errorPage(c: Context, { code, message }: Refusal): Response {
  const title = TITLES[ERRORS[code].status] ?? "That did not work";
  return sendPage(
    c,
    { title },
    <>
      <h1>{title}</h1>
      <p class="lead">{capitalize(message)}.</p>
      <p>
        The <a href="/">standings</a> link to every ranked player and to recent games. You can also{" "}
        <a href="/play">play a game</a>.
      </p>
    </>,
  );
}
