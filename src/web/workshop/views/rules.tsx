import type { FC } from "hono/jsx";
import { drawSecret } from "../../../game/rules/codes.ts";
import { feedbackFor, type Move } from "../../../game/rules/feedback.ts";
import { seededRandom } from "../../../game/rules/random.ts";
import { VARIANT_NAMES, type Variant } from "../../../game/rules/variants.ts";
import { formatCall } from "../../../referee/function/faults.ts";
import type { Language } from "../../../referee/function/function-bot.ts";
import { Tabs } from "../../parts/layout.tsx";
import { MoveRow, SecretRow } from "../../parts/pegs.tsx";

export const Rules: FC<{ variant: Variant; language: Language; homeGame: string }> = (props) => {
  const { variant, language, homeGame } = props;
  const { secret, moves } = exampleOf(variant);
  const games = [...new Set([homeGame, variant.name, ...VARIANT_NAMES])];
  return (
    <>
      <summary>
        <h2>The rules of {variant.name}</h2>
      </summary>
      <p>
        There is a secret code of <b>{describeSecret(variant)}</b>. Your bot must find it in as few
        guesses as it can, and has {variant.guessCap} at most. Each guess gets feedback:
      </p>
      <ol class="board" aria-label="An example">
        <SecretRow secret={secret} />
        {moves.map((move, index) => (
          <MoveRow turn={index + 1} move={move}>
            <span class="note">
              {move.pegs
                ? "R right, W elsewhere, _ absent"
                : `${move.right} in the right place, ${move.wrong} in a wrong place`}
            </span>
          </MoveRow>
        ))}
      </ol>
      <p>
        Your function <code>choose</code> gets the game so far, and returns the next guess. Here it
        would be called like this:
      </p>
      <pre>{formatCall(language, moves)}</pre>
      <p>
        <b>Press Run</b> to score the bot that is there now. Then beat it.
      </p>
      <Tabs
        label="Other games"
        tabs={games.map((name) => ({
          href: name === homeGame ? "/code" : `/code?variant=${name}`,
          text: name,
          current: name === variant.name,
        }))}
      />
    </>
  );
};

function describeSecret({ form, secretSymbols, guessSymbols, repeats }: Variant): string {
  const range = secretSymbols === guessSymbols ? form : form.replace("from 0", "from 1");
  return repeats ? `${range}, which may repeat` : range;
}

/** Two guesses that show both kinds of hint, where the rules allow that. */
function exampleOf(variant: Variant): { secret: string; moves: Move[] } {
  const random = seededRandom("example");
  const secret = drawSecret(variant, random);
  const moves = Array.from({ length: 40 }, () => drawSecret(variant, random))
    .filter((guess) => guess !== secret)
    .map((guess) => ({ guess, ...feedbackFor(variant, secret, guess) }));
  const mixed = moves.filter(({ right, wrong }) => right > 0 && wrong > 0 && right !== wrong);
  const first = moves.find(({ right }) => right === 0);
  return { secret, moves: [...new Set([first ?? [], ...mixed, ...moves].flat())].slice(0, 2) };
}
