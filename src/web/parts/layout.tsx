import { raw } from "hono/html";
import type { Child, FC, PropsWithChildren } from "hono/jsx";
import type { Board } from "../../game/ranking/standings.ts";
import { playerUrl } from "./boards.ts";
import { formatTime } from "./format.ts";

/** Markup that this server rendered earlier. */
export const Rendered: FC<{ html: string }> = ({ html }) => <>{raw(html)}</>;

export const Time: FC<{ iso: string }> = ({ iso }) => <time datetime={iso}>{formatTime(iso)}</time>;

/** With a `board`, the player's page opens at it. */
export const PlayerLink: FC<{ name: string; board?: Board }> = ({ name, board }) => (
  <a class="name" href={board ? playerUrl(name, board) : `/players/${name}`}>
    {name}
  </a>
);

export const Tabs: FC<{
  label: string;
  tabs: { href: string; text: string; current: boolean }[];
}> = ({ label, tabs }) => (
  <nav class="tabs" aria-label={label}>
    {tabs.map(({ href, text, current }) => (
      <a href={href} aria-current={current ? "true" : undefined}>
        {text}
      </a>
    ))}
  </nav>
);

export const Facts: FC<{ facts: Record<string, Child> }> = ({ facts }) => (
  <dl class="facts">
    {Object.entries(facts).map(([term, value]) => (
      <div>
        <dt>{term}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

/** Each heading is its text, or its text and the class that the column's cells share. */
export const Table: FC<PropsWithChildren<{ head: (string | [string, string])[] }>> = ({
  head,
  children,
}) => (
  <table>
    <thead>
      <tr>
        {head.map((column) => {
          const [text, className] = typeof column === "string" ? [column] : column;
          return (
            <th scope="col" class={className}>
              {text}
            </th>
          );
        })}
      </tr>
    </thead>
    <tbody>{children}</tbody>
  </table>
);
