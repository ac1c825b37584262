import type { FC } from "hono/jsx";
import { Command } from "../../parts/command.tsx";
import { Table } from "../../parts/layout.tsx";
import { curlExample } from "./api-examples.ts";
import type { Field, Operation } from "./openapi-outline.ts";

/** Text in which backticks mark code. */
export const Prose: FC<{ text: string }> = ({ text }) => (
  <>{text.split("`").map((piece, index) => (index % 2 === 1 ? <code>{piece}</code> : piece))}</>
);

export function anchorOf(title: string): string {
  return title.toLowerCase().replace(/\W+/g, "-");
}

/** One route of the API, as /docs shows it. */
export const OperationCard: FC<{ operation: Operation }> = ({ operation }) => (
  <article class="operation" id={anchorOf(operation.summary)}>
    <h3>{operation.summary}</h3>
    <p class="id free-text">
      <span class="tag">{operation.method}</span> {operation.path}
    </p>
    <p>
      <Prose text={operation.description} />
    </p>
    <Command text={curlExample(operation)} />
    <Fields title="Option" fields={operation.options} />
    <Fields title="Field" fields={operation.body} />
    <details>
      <summary>Reply ({operation.status})</summary>
      <Fields title="Field" fields={operation.reply} />
    </details>
    <p class="note">
      <a href="#errors">Errors</a>: {operation.errors}
    </p>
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
          <td>
            <Prose text={description} />
          </td>
        </tr>
      ))}
    </Table>
  );
