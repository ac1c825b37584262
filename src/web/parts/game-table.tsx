import type { FC } from "hono/jsx";
import { formatLuck } from "../../game/display/turn-costs.ts";
import { plural } from "../../game/rules/words.ts";
import { LUCK_UNITS } from "../../game/skill/luck.ts";
import type { GameSummary } from "../../server/history/matches.ts";
import { Table } from "./layout.tsx";

export interface GameLink {
  readonly text: string;
  readonly href: string;
  /** For a link back to its row. */
  readonly id?: string;
}

export const GameTable: FC<{ games: GameSummary[]; link: (game: GameSummary) => GameLink }> = ({
  games,
  link,
}) => (
  <Table head={["Replay", ["Secret", "wide"], "Result", ["Score", "number"], ["Luck", "number"]]}>
    {games.map((game) => {
      const { text, href, id } = link(game);
      return (
        <tr id={id}>
          <td>
            <a href={href}>{text}</a>
          </td>
          <td class="id wide">{game.secret}</td>
          <td>{describeGame(game)}</td>
          <td class="number">{game.score}</td>
          <td class="number">{game.luck === null ? "–" : formatLuck(game.luck / LUCK_UNITS)}</td>
        </tr>
      );
    })}
  </Table>
);

/** Leads a player's page and a match's, because these games have the most to teach. */
export const WorstGames: typeof GameTable = ({ games, link }) =>
  games.length === 0 ? null : (
    <section id="worst">
      <h2>Worst games</h2>
      <p class="note">By plain score. A replay finds the guess that cost the most.</p>
      <GameTable games={games} link={link} />
    </section>
  );

export function describeGame({ status, guessCount }: GameSummary): string {
  return `${status} ${status === "won" ? "in" : "after"} ${plural(guessCount, "guess", "guesses")}`;
}
