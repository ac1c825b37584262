import type { Context, Handler } from "hono";
import type { FC } from "hono/jsx";
import { NAME_ADVICE } from "../../rules/identifiers.ts";
import { Rendered, sendPage, Table } from "../parts/layout.tsx";
import { type ApiDocument, type Field, type Operation, outline } from "../parts/openapi-outline.ts";

const CREDENTIALS: Readonly<Record<string, string>> = {
  key: "$MASTERMIND_KEY",
  admin: "$MASTERMIND_ADMIN_TOKEN",
};

export function referencePage(document: ApiDocument): Handler {
  // The same for every request, so it is rendered at start-up.
  const operations = String(<Operations operations={outline(document)} />);
  return (c: Context) =>
    sendPage(
      c,
      { title: "API reference" },
      <>
        <h1>API reference</h1>
        <p>The examples on this page take the server's address from a shell variable:</p>
        <pre>MASTERMIND_URL={new URL(c.req.url).origin}</pre>
        <TextProtocol />
        <h2>The JSON API</h2>
        <p>
          {document.info.description} An error is <code>{'{"error": {"code", "message"}}'}</code>.
          What follows is made from <a href="/api/v1/openapi.json">the OpenAPI document</a>.
        </p>
        <Rendered html={operations} />
      </>,
    );
}

const TextProtocol: FC = () => (
  <section>
    <h2>The text protocol</h2>
    <pre>{`curl $MASTERMIND_URL/himastermind/newgame/{name}      # AHVEDJ34
curl $MASTERMIND_URL/himastermind/play/{id}/{guess}   # 2 2 1 3`}</pre>
    <p>
      A guess is answered with the digits in the right place, further digits present elsewhere,
      guesses so far and whole seconds since the start. Add <code>?turn=N</code> to make a retry
      safe. <code>newgame</code> takes <code>variant</code>, <code>event</code>,{" "}
      <code>practice=true</code> and <code>secret</code>. An error is one line:{" "}
      <code>ERROR code: what to do</code>. {NAME_ADVICE}.
    </p>
  </section>
);

const Operations: FC<{ operations: Operation[] }> = ({ operations }) => (
  <>
    <ul class="contents">
      {operations.map((operation) => (
        <li>
          <a href={`#${anchor(operation)}`}>{operation.summary}</a>
        </li>
      ))}
    </ul>
    {[...new Set(operations.map(({ tag }) => tag))].map((tag) => (
      <section>
        <h2>{tag}</h2>
        {operations
          .filter((operation) => operation.tag === tag)
          .map((operation) => (
            <Route operation={operation} />
          ))}
      </section>
    ))}
  </>
);

const Route: FC<{ operation: Operation }> = ({ operation }) => (
  <article class="operation" id={anchor(operation)}>
    <h3>{operation.summary}</h3>
    <p class="id free-text">
      <span class="tag">{operation.method}</span> {operation.path}
    </p>
    <p>{operation.description}</p>
    <pre>{curlExample(operation)}</pre>
    <Fields title="Option" fields={operation.query} />
    <Fields title="Field" fields={operation.body} />
    <details>
      <summary>Reply ({operation.status})</summary>
      <Fields title="Field" fields={operation.reply} />
    </details>
    <p class="note">Errors: {operation.errors}</p>
  </article>
);

const Fields: FC<{ title: string; fields: Field[] }> = ({ title, fields }) =>
  fields.length === 0 ? null : (
    <Table head={[title, "Type", "Meaning"]}>
      {fields.map(({ name, optional, type, description }) => (
        <tr>
          <th scope="row">
            <code>{name}</code>
            {optional && <small>optional</small>}
          </th>
          <td>{type}</td>
          <td>{description}</td>
        </tr>
      ))}
    </Table>
  );

function anchor({ summary }: Operation): string {
  return summary.toLowerCase().replace(/\W+/g, "-");
}

function curlExample({ method, path, needs, body }: Operation): string {
  const required = body.filter(({ optional }) => !optional);
  const shown = required.length > 0 ? required : body.filter(({ name }) => name === "closesAt");
  const example = Object.fromEntries(shown.map(({ name, example }) => [name, example]));
  return [
    `curl${method === "GET" ? "" : ` -X ${method}`} $MASTERMIND_URL${path}`,
    ...(needs ? [`-H "Authorization: Bearer ${CREDENTIALS[needs]}"`] : []),
    ...(body.length > 0 ? [`-d '${JSON.stringify(example)}'`] : []),
  ].join(" \\\n  ");
}
