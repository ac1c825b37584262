// Every command here is the same in sh, cmd and PowerShell.
import type { FC } from "hono/jsx";
import { PROVEN_GAMES } from "../../../game/ranking/standings.ts";
import { type EventTerms, eventPhase } from "../../../game/rules/events.ts";
import { rulesOf, type VariantName } from "../../../game/rules/variants.ts";
import { Command } from "../command.tsx";
import { describeSecret } from "../format.ts";
import { Time } from "../layout.tsx";
import { describeEntry } from "./event-parts.tsx";

const COMMAND = "node mastermind.mjs";
const RUN_BOT = `${COMMAND} bot my_bot.py`;
const AS_MY_BOT = "--name MyBot --key KEY";

export interface Ladder {
  /** Whether anybody may play, or only those whom the organizer has given a key. */
  readonly isOpenToAll: boolean;
  /** The source of a function bot for its game. */
  readonly starter: string;
}

export function entryCommand(origin: string, { slug }: EventTerms): string {
  return `${RUN_BOT} --url ${origin} --event ${slug} ${AS_MY_BOT}`;
}

const Download: FC = () => (
  <>
    Download{" "}
    <a href="/mastermind.mjs" download="mastermind.mjs">
      mastermind.mjs
    </a>
    , which needs only Node, into the folder of your bot.
  </>
);

const OtherPrograms: FC = () => (
  <>
    For a program in any language that prints guesses and reads feedback, put{" "}
    <code class="whole">--exec "java MyBot.java"</code> or the like in place of{" "}
    <code>my_bot.py</code>.
  </>
);

export const HowToEnterLadder: FC<Ladder & { origin: string; variant: VariantName }> = (props) => {
  const { origin, variant, isOpenToAll, starter } = props;
  const rules = rulesOf(variant);
  return (
    <section>
      <h2>Enter your bot</h2>
      <p>
        The secret is {describeSecret(rules)}. A bot is one function, in Python or JavaScript, that
        chooses the next guess. This one works, and is easy to beat.{" "}
        <a href={`/code?variant=${variant}`}>Change it and enter it in your browser</a>.
      </p>
      <pre class="source" tabindex={0}>
        {starter}
      </pre>
      <h3>From your own computer</h3>
      <ol class="steps">
        <li>
          Save it as <code>my_bot.py</code>. <Download />
        </li>
        {isOpenToAll ? (
          <li>
            Claim a name in place of <code>MyBot</code>, before its first game. Names are public:
            name the bot, never its author. This prints your key, only this once.
            <Command text={`${COMMAND} claim MyBot --url ${origin}`} />
          </li>
        ) : (
          <li>
            Ask the organizer for your bot's name and key: this server takes no other players.
          </li>
        )}
        <li>
          Play, with your name and key in place of <code>MyBot</code> and <code>KEY</code>. One game
          puts your bot on this page, and {PROVEN_GAMES} give it a proven rank. <OtherPrograms />
          <Command text={`${RUN_BOT} --url ${origin} --variant ${variant} ${AS_MY_BOT}`} />
        </li>
      </ol>
      <h3>With two web requests</h3>
      <p>
        A program can also play by itself. This address starts a game, and replies with its ID.{" "}
        {isOpenToAll &&
          "With a name that nobody has claimed, leave out /KEY; anyone can play under such a name."}
      </p>
      <Command text={`${origin}/himastermind/newgame/MyBot/KEY?variant=${variant}`} />
      <p>
        This makes a guess.{" "}
        {rules.feedback === "pegs"
          ? "The reply starts with a peg a position: R for right, W for elsewhere, _ for absent."
          : "The reply starts with how many digits are in the right place, then how many more are elsewhere."}
      </p>
      <Command text={`${origin}/himastermind/play/GAME_ID/${rules.example}`} />
      <p>
        The <a href="/docs">API reference</a> has the rules, and shows how to play 1,000 games in
        about ten requests. Or <a href={`/play?variant=${variant}`}>try a game yourself</a>.
      </p>
    </section>
  );
};

type EventProps = { origin: string; event: EventTerms; now: number };

export const HowToEnterEvent: FC<EventProps> = (props) => (
  <section id={`enter-${props.event.slug}`}>
    <h2>Enter {props.event.slug}</h2>
    {props.event.playsHandIns ? <HowToHandIn {...props} /> : <HowToPlay {...props} />}
  </section>
);

const HowToHandIn: FC<EventProps> = ({ event }) => (
  <p>
    Open the personal link that the organizer gave you, or <a href="/code">the code page</a> with
    the code on your slip. Write your bot there, and press <b>Hand in</b> before{" "}
    <Time iso={event.opensAt} />. You can hand in again until then. The organizer plays your last
    one, in {describeEntry(event)}, so there is nothing for you to run.
  </p>
);

const HowToPlay: FC<EventProps> = ({ origin, event, now }) => (
  <>
    <p>
      <b>Each entrant gets {describeEntry(event)}, and no second try.</b> A game counts once it has
      started, and one left unfinished gets the worst score.
    </p>
    <p>
      A bot can be one function, <code>choose(history)</code>:{" "}
      <a href={`/code?variant=${event.variant}`}>write one in your browser</a>, and download it as{" "}
      <code>my_bot.py</code>. <Download /> <OtherPrograms /> Test it first with this, which spends
      nothing:
    </p>
    <Command text={`${RUN_BOT} --offline --variant ${event.variant}`} />
    <p>
      {eventPhase(event, now) === "upcoming" && "Wait for the opening. "}With your name and key in
      place of <code>MyBot</code> and <code>KEY</code>, this <b>spends your whole entry</b>:
    </p>
    <Command text={entryCommand(origin, event)} />
    {event.minMatch === 1 && (
      <>
        <p>
          A bot that makes its own web requests starts its games at this address.{" "}
          {event.takesPlainStarts && "It can leave out the part from the question mark. "}
          Each start <b>spends one game</b> of the entry.
        </p>
        <Command text={`${origin}/himastermind/newgame/MyBot/KEY?event=${event.slug}`} />
      </>
    )}
    <p>
      The <a href="/docs#the-game">API reference</a> has the rules, and the routes for guessing.
    </p>
  </>
);
