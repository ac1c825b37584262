import type { Context, Handler } from "hono";
import type { FC } from "hono/jsx";
import { RULES, type RulesSection } from "../../api/rules-text.ts";
import { type Chapter, inChapters, TEXT_EXAMPLE } from "../parts/api-examples.ts";
import { Rendered, Table } from "../parts/layout.tsx";
import { type ApiDocument, outline } from "../parts/openapi-outline.ts";
import { anchorOf, OperationCard, Prose } from "../parts/operation.tsx";

const TEXT_PROTOCOL: RulesSection = {
  title: "The text protocol",
  paragraphs: [
    "Two GET requests are all that a bot needs. `/himastermind/newgame/{name}` answers with the game's ID, such as `AHVEDJ34`. Its options are `variant`, `event`, `practice=true` (never ranked) and `secret` (which makes the game practice).",
    "`/himastermind/play/{id}/{guess}` answers with one line, such as `2 2 1 3`: `right`, `wrong`, the guesses so far and the whole seconds since the start. With pegs it is `_WR_ 1 3`. The organizer can have the count of guesses left out.",
    "Add `?turn=N`, counting from 1, to make a retry safe: the same turn with the same guess gets its first reply again. Send a `User-Agent` of your own, because Cloudflare may refuse the default one of Python's `urllib`.",
  ],
};

export function referencePage(document: ApiDocument): Handler {
  // The rest of the description is the rules, which have their own place on the page.
  const [about = ""] = (document.info.description ?? "").split("\n");
  // The same for every request, so it is rendered at start-up.
  const reference = String(<Reference about={about} chapters={inChapters(outline(document))} />);
  return (c: Context) =>
    c.render(
      <div class="reference">
        <h1>Write a bot</h1>
        <p>
          The examples on this page run in order, and take the server's address from a shell
          variable:
        </p>
        <pre class="example">MASTERMIND_URL={new URL(c.req.url).origin}</pre>
        <Rendered html={reference} />
      </div>,
      { title: "Write a bot" },
    );
}

const Reference: FC<{ about: string; chapters: Chapter[] }> = ({ about, chapters }) => (
  <>
    <Contents
      titles={[...RULES, TEXT_PROTOCOL, { title: "The JSON API" }].map(({ title }) => title)}
    />
    {[...RULES, TEXT_PROTOCOL].map((section) => (
      <Section section={section} />
    ))}
    <pre class="example">{TEXT_EXAMPLE}</pre>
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
