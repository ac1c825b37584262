/** @jsxImportSource hono/jsx/dom */
// The operations of `mastermind admin`, each as a small form.
import type { FC } from "hono/jsx";
import { EVENT_OPERATIONS } from "../../../admin/events.ts";
import { MATCH_OPERATIONS } from "../../../admin/matches.ts";
import type { Field, Operation } from "../../../admin/operation.ts";
import { PLAYER_OPERATIONS } from "../../../admin/players.ts";
import { SERVER_OPERATIONS } from "../../../admin/server.ts";
import { parseId, parseName, parseSlug } from "../../../game/rules/identifiers.ts";
import { capitalize } from "../../../game/rules/words.ts";
import { botNames } from "../contests.ts";
import { Action, Form, Input, studentsByBot, type Values } from "../parts.tsx";
import { forgetRecords } from "../records.ts";
import { forgetAll } from "../saved.ts";
import { desk, keep, state } from "../store.ts";

export const NO_VALUES: Record<Field, string> = {
  slug: "",
  name: "",
  newName: "",
  id: "",
  reason: "",
};

const GROUPS = {
  "A bot": PLAYER_OPERATIONS,
  "Its games": MATCH_OPERATIONS,
  "A contest": EVENT_OPERATIONS,
  "The server": SERVER_OPERATIONS,
};

const FIELDS: Record<Field, { label: string; parse: (text: string) => string; list?: string }> = {
  slug: { label: "Contest", parse: parseSlug, list: "events" },
  name: { label: "Bot", parse: parseName, list: "bots" },
  newName: { label: "New name, which is public", parse: parseName },
  id: { label: "The match's ID", parse: parseId },
  reason: { label: "Reason, which is public", parse: String },
};

export const UndoStep: FC = () => (
  <section>
    <h2>Put something right</h2>
    <p>A lost slip or a latecomer is under Class, and a deadline under Contest.</p>
    {Object.entries(GROUPS).map(([title, operations]) => (
      <>
        <h3>{title}</h3>
        {operations.map((operation) => (
          <OperationForm operation={operation} />
        ))}
      </>
    ))}
    <h3>This computer</h3>
    <Action run={signOut}>Sign out, and remove the class from this browser</Action>
    <datalist id="events">
      {state.events.map(({ slug }) => (
        <option value={slug} />
      ))}
    </datalist>
    <datalist id="bots">
      {botNames().map((name) => (
        <option value={name} label={studentsByBot().get(name)?.name} />
      ))}
    </datalist>
  </section>
);

const OperationForm: FC<{ operation: Operation }> = ({ operation }) => (
  <details class="operation" name="operation">
    <summary>{capitalize(operation.summary)}</summary>
    <Form class="inline" run={(values) => perform(operation, values)}>
      {operation.fields.map((field) => (
        <Input
          label={FIELDS[field].label}
          name={field}
          list={FIELDS[field].list}
          initial={field === "slug" ? state.saved.slug : ""}
        />
      ))}
      <button type="submit">
        {capitalize(operation.command.replace("event ", "").replace("-", " "))}
      </button>
    </Form>
  </details>
);

async function perform(operation: Operation, typed: Values): Promise<void> {
  const values = { ...NO_VALUES };
  for (const field of operation.fields) values[field] = FIELDS[field].parse(typed(field));
  await operation.run(desk, values);
  // A bot with no code cannot be followed to its new name afterwards.
  const saved = state.saved.class;
  if (!saved || !values.newName) return;
  const isRenamed = (name: string): boolean => name.toLowerCase() === values.name.toLowerCase();
  const bots = saved.bots.map((bot) =>
    bot && isRenamed(bot.name) ? { ...bot, name: values.newName } : bot,
  );
  keep({ class: { ...saved, bots } });
}

async function signOut(): Promise<void> {
  await desk.confirm(
    "Remove the class from this browser? Only a file that you have saved can then tell whose bot is whose.",
  );
  forgetAll();
  await forgetRecords();
  location.reload();
}
