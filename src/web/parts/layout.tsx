import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { TOO_LUCKY_WARNING } from "../../game/display/verdict.ts";
import type { Board } from "../../game/ranking/standings.ts";
import { formatTime } from "./format.ts";
import { playerUrl } from "./links.ts";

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

/** A fact with no value is left out. */
export const Facts: FC<{ facts: Record<string, Child> }> = ({ facts }) => (
  <dl class="facts">
    {Object.entries(facts)
      .filter(([, value]) => value || value === 0)
      .map(([term, value]) => (
        <div>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);

export const SkillNote: FC<{ tooLucky: boolean }> = ({ tooLucky }) => (
  <>
    {tooLucky && <p class="warning">Too lucky to trust: it had {TOO_LUCKY_WARNING}.</p>}
    <p class="note">
      Skill is the mean number of guesses with the luck taken out. Lower is better, and ± gives the
      95% interval.
    </p>
  </>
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
