import type { FC } from "hono/jsx";
import { formatLuck } from "../../../game/display/turn-costs.ts";
import { plural } from "../../../game/rules/words.ts";
import { LUCK_UNITS } from "../../../game/skill/luck.ts";
import type { GameSummary } from "../../../server/history/matches.ts";
import { Table } from "../../parts/layout.tsx";

interface Props {
  readonly games: GameSummary[];
  /** `id` is for a link back to the game's row. */
  readonly link: (game: GameSummary) => { text: string; href: string; id?: string };
  /** Outside an event, a game with no guess is in no figure. */
  readonly skipsUnplayed?: boolean;
}

export const GameTable: FC<Props> = ({ games, link, skipsUnplayed }) => (
  <Table head={["Replay", ["Secret", "wide"], "Result", ["Score", "number"], ["Luck", "number"]]}>
    {games.map((game) => {
      const { text, href, id } = link(game);
      const counts = !skipsUnplayed || game.guessCount > 0;
      return (
        <tr id={id}>
          <td>
            <a href={href}>{text}</a>
          </td>
          <td class="id wide">{game.secret}</td>
          <td>{describeGame(game)}</td>
          <td class="number">{counts ? game.score : "–"}</td>
          <td class="number">
            {counts && game.luck !== null ? formatLuck(game.luck / LUCK_UNITS) : "–"}
          </td>
        </tr>
      );
    })}
  </Table>
);

/** These games have the most to teach. */
export const WorstGames: FC<Props> = (props) =>
  props.games.length === 0 ? null : (
    <section id="worst">
      <h2>Worst games</h2>
      <p class="note">By plain score. A replay finds the guess that cost the most.</p>
      <GameTable {...props} />
    </section>
  );

export function describeGame({ status, guessCount }: GameSummary): string {
  const ending = { won: "won in", resigned: "gave up after", expired: "cut off after" }[
    status as string
  ];
  return `${ending ?? `${status} after`} ${plural(guessCount, "guess", "guesses")}`;
}
