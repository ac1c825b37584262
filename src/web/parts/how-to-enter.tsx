import type { FC } from "hono/jsx";
import { PROVEN_GAMES } from "../../game/ranking/standings.ts";
import type { EventTerms } from "../../game/rules/events.ts";
import { rulesOf, type VariantName } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import { VARIANT_BLURBS } from "./format.ts";

const RUN_BOT = 'node mastermind.mjs bot --exec "python3 my_bot.py"';

const download = (origin: string): string => `curl -O ${origin}/mastermind.mjs`;

/** `isOpen` says whether anybody may play, or only those whom the organizer has given a key. */
export const HowToEnter: FC<{ origin: string; variant: VariantName; isOpen: boolean }> = (
  props,
) => {
  const { origin, variant, isOpen } = props;
  const { example, feedback } = rulesOf(variant);
  return (
    <section>
      <h2>Enter your bot</h2>
      <ol class="steps">
        {isOpen ? (
          <li>
            Choose a name to use in place of <code>MyBot</code>. Names are public: name the bot,
            never its author. Claim it now, because after its first game nobody can. The reply holds
            your key, shown only this once.
            <pre>{`curl ${origin}/api/v1/players -d '{"name": "MyBot"}'`}</pre>
          </li>
        ) : (
          <li>
            Ask the organizer for your bot's name and key: this server takes no other players. Use
            that name in place of <code>MyBot</code>.
          </li>
        )}
        <li>
          Start a game, with your key in place of <code>KEY</code>.{" "}
          {isOpen && "A name that nobody has claimed needs no key, but anyone can play under it. "}
          The secret is {VARIANT_BLURBS[variant]}, and the reply is the game's ID.
          <pre>{`curl "${origin}/himastermind/newgame/MyBot/KEY?variant=${variant}"`}</pre>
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
        A program that just prints guesses and reads feedback needs no web code. This command, which
        needs only Node, plays its games for it.
      </p>
      <pre>
        {`${download(origin)}\n${RUN_BOT} --url ${origin} --variant ${variant} --name MyBot --key KEY`}
      </pre>
      <p>
        The <a href="/docs">API reference</a> has the rules, and shows how to play 1,000 games in
        about ten requests. Or <a href="/play">try a game yourself</a>.
      </p>
    </section>
  );
};

export const HowToEnterEvent: FC<{ origin: string; event: EventTerms }> = ({ origin, event }) => (
  <section>
    <h2>Play your games</h2>
    <p>
      <b>Each entrant gets {plural(event.games, "game")}, and no second try.</b> A game counts once
      it has started, and one left unfinished gets the worst score. So test your program first. This
      needs only Node, and spends nothing:
    </p>
    <pre>{`${download(origin)}\n${RUN_BOT} --offline --variant ${event.variant}`}</pre>
    <p>
      With your name and key in place of <code>MyBot</code> and <code>KEY</code>, this{" "}
      <b>spends your whole entry</b>:
    </p>
    <pre>{`${RUN_BOT} --url ${origin} --event ${event.slug} --name MyBot --key KEY`}</pre>
    {event.minMatch === 1 && (
      <>
        <p>
          A bot that knows only <code>newgame</code> and <code>play</code> starts its games like
          this. While the event is open, each start <b>spends one game</b> of the entry.
        </p>
        <pre>
          {`${origin}/himastermind/newgame/MyBot/KEY${event.takesPlainStarts ? "" : `?event=${event.slug}`}`}
        </pre>
      </>
    )}
    <p>
      The <a href="/docs">API reference</a> shows how to play many games at once from your own code.
    </p>
  </section>
);
