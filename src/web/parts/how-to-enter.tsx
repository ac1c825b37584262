import type { FC } from "hono/jsx";
import { PROVEN_GAMES } from "../../ranking/standings.ts";
import type { EventTerms } from "../../rules/events.ts";
import { NAME_ADVICE } from "../../rules/identifiers.ts";
import { MAX_MATCH_GAMES } from "../../rules/match.ts";
import { VARIANTS, type VariantName } from "../../rules/variants.ts";
import { VARIANT_BLURBS } from "./format.ts";

export const HowToEnter: FC<{ origin: string; variant: VariantName }> = ({ origin, variant }) => {
  const { example, feedback } = VARIANTS[variant];
  return (
    <section>
      <h2>Enter your bot</h2>
      <ol class="steps">
        <li>
          Start a game. The secret is {VARIANT_BLURBS[variant]}, and the reply is the game's ID.{" "}
          {NAME_ADVICE}.
          <pre>{`curl "${origin}/himastermind/newgame/MyBot?variant=${variant}"`}</pre>
        </li>
        <li>
          Guess, with your ID in place of <code>GAME_ID</code>.{" "}
          {feedback === "pegs"
            ? "The reply starts with a peg a position: R for right, W for elsewhere, _ for absent."
            : "The reply starts with how many digits are in the right place, then how many more are elsewhere."}
          <pre>{`curl ${origin}/himastermind/play/GAME_ID/${example}`}</pre>
        </li>
        <li>
          Keep guessing until all are right. One finished game puts your bot on this page, and{" "}
          {PROVEN_GAMES} give it a proven rank.
        </li>
      </ol>
      <p>
        Anyone can play under an unclaimed name. To keep a name to yourself, claim it before its
        first game, and send its key as <code>Authorization: Bearer KEY</code>.
      </p>
      <pre>{`curl ${origin}/api/v1/players -d '{"name": "MyOwnBot"}'`}</pre>
      <p>
        The <a href="/docs">API reference</a> shows how to play 1,000 games in about ten requests.
        Or <a href="/play">try a game yourself</a>.
      </p>
    </section>
  );
};

export const HowToEnterEvent: FC<{ origin: string; event: EventTerms }> = ({ origin, event }) => {
  const match = {
    player: "MyBot",
    games: Math.min(event.games, MAX_MATCH_GAMES),
    event: event.slug,
  };
  return (
    <section>
      <h2>Play your games</h2>
      <p>
        Entrants start a match with their own name and key, then play its turns as the{" "}
        <a href="/docs">API reference</a> shows.
      </p>
      <pre>{`curl ${origin}/api/v1/matches -H "Authorization: Bearer $MASTERMIND_KEY" -d '${JSON.stringify(match)}'`}</pre>
    </section>
  );
};
