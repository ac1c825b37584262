import type { Handler } from "hono";
import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import { RULES, type RulesSection } from "../../../api/rules-text.ts";
import type { AppEnv } from "../../../server/router/env.ts";
import { Command } from "../../parts/command.tsx";
import { Table } from "../../parts/layout.tsx";
import { readEvents } from "../frame.tsx";
import { type Chapter, inChapters, TEXT_EXAMPLES } from "./api-examples.ts";
import { type ApiDocument, outline } from "./openapi-outline.ts";
import { anchorOf, OperationCard, Prose } from "./operation.tsx";

const TEXT_PROTOCOL: RulesSection = {
  title: "The text protocol",
  paragraphs: [
    "Two GET requests are all that a bot needs. `/himastermind/newgame/{name}` answers with the game's ID, such as `AHVEDJ34`. Its options are `variant`, `event`, `practice=true` (never ranked) and `secret` (which makes the game practice).",
    "`/himastermind/play/{id}/{guess}` answers with one line, such as `2 2 1 3`: `right`, `wrong`, the guesses so far and the whole seconds since the start. With pegs it is `_WR_ 1 3`. The organizer can have the count of guesses left out.",
    "Add `?turn=N`, counting from 1, to make a retry safe: the same turn with the same guess gets its first reply again. Send a `User-Agent` of your own, because Cloudflare may refuse the default one of Python's `urllib`.",
  ],
};

const REPLAYS: RulesSection = {
  title: "Replays",
  paragraphs: [
    "When a game is over, the page `/games/{id}` replays it, and shows which guess cost the most or contradicted earlier feedback. For a match of many games it lists them, and `/games/{id}/{number}` replays one. `/players/{name}` leads to a bot's worst games.",
  ],
};

export function referencePage(document: ApiDocument): Handler<AppEnv> {
  // The rest of the description is the rules, which have their own place on the page.
  const [about = ""] = (document.info.description ?? "").split("\n");
  // The same for every request, so it is rendered at start-up.
  const reference = String(<Reference about={about} chapters={inChapters(outline(document))} />);
  return async (c) => {
    const { origin } = new URL(c.req.url);
    return c.render(
      <div class="reference">
        <h1>The rules and the API</h1>
        <p>
          The quickest way is one function, <a href="/code">in your browser</a>. This page is for a
          program that makes its own requests. Its examples play the ladder, run in order, and take
          the server's address from a variable. In a Unix shell, or in PowerShell 7:
        </p>
        <Command text={`MASTERMIND_URL=${origin}`} />
        <Command text={`$MASTERMIND_URL="${origin}"`} />
        {raw(reference)}
      </div>,
      { title: "API", notices: { known: await readEvents(c), entry: "full" } },
    );
  };
}

const Reference: FC<{ about: string; chapters: Chapter[] }> = ({ about, chapters }) => (
  <>
    <Contents
      titles={[...RULES, TEXT_PROTOCOL, REPLAYS, { title: "The JSON API" }].map(
        ({ title }) => title,
      )}
    />
    {[...RULES, TEXT_PROTOCOL].map((section) => (
      <Section section={section} />
    ))}
    {TEXT_EXAMPLES.map((text) => (
      <Command text={text} />
    ))}
    <Section section={REPLAYS} />
    <h2 id="the-json-api">The JSON API</h2>
    <p>
      It plays up to 1,000 games a request. {about} What follows is made from{" "}
      <a href="/api/v1/openapi.json">the OpenAPI document</a>.
    </p>
    <Contents
      titles={chapters.flatMap(({ operations }) => operations.map(({ summary }) => summary))}
    />
    {chapters.map(({ title, operations }) => (
      <section>
        <h2>{title}</h2>
        {operations.map((operation) => (
          <OperationCard operation={operation} />
        ))}
      </section>
    ))}
  </>
);

const Contents: FC<{ titles: string[] }> = ({ titles }) => (
  <ul class="contents">
    {titles.map((title) => (
      <li>
        <a href={`#${anchorOf(title)}`}>{title}</a>
      </li>
    ))}
  </ul>
);

const Section: FC<{ section: RulesSection }> = ({ section: { title, paragraphs, table } }) => (
  <section id={anchorOf(title)}>
    <h2>{title}</h2>
    {paragraphs.map((text) => (
      <p>
        <Prose text={text} />
      </p>
    ))}
    {table && (
      <Table head={[...table.head]}>
        {table.rows.map((cells) => (
          <tr>
            {cells.map((text, column) => (
              <td data-label={table.head[column]}>
                <Prose text={text} />
              </td>
            ))}
          </tr>
        ))}
      </Table>
    )}
  </section>
);
