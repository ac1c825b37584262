import type { Context } from "hono";
import { MAX_NAME_LENGTH, NAME_ADVICE } from "../../game/rules/identifiers.ts";
import { parseVariant, rulesOf, type VariantName } from "../../game/rules/variants.ts";
import { VARIANT_BLURBS } from "../parts/format.ts";
import { Tabs } from "../parts/layout.tsx";
import { Code, HintLegend, symbolName } from "../parts/pegs.tsx";

const ORDER: readonly VariantName[] = ["colors", "classic", "digits", "nonzero"];

/** The controls of /play. browser/play.ts brings them to life. */
export function playPage(c: Context): Response | Promise<Response> {
  const variant = rulesOf(parseVariant(c.req.query("variant") || "colors"));
  return c.render(
    <div id="play" class="play" data-variant={variant.name}>
      <Tabs
        label="Variant"
        tabs={ORDER.map((name) => ({
          href: `/play?variant=${name}`,
          text: name,
          current: name === variant.name,
        }))}
      />
      <h1>Crack the code</h1>
      <p class="lead">
        The secret is {VARIANT_BLURBS[variant.name]}.{variant.repeats && " Digits may repeat."} You
        have {variant.guessCap} guesses.
      </p>
      <HintLegend inOrder={variant.feedback === "pegs"} />
      <ol id="moves" class="board" aria-label="Your guesses" />
      <p id="status" role="status" tabindex={-1} />
      <p id="failure" class="actions" hidden>
        <button type="button" id="retry" class="primary">
          Try again
        </button>
      </p>
      <form id="controls">
        <div class="draft">
          <span id="draft">
            <Code code="" length={variant.length} />
          </span>
          <input
            id="guess"
            aria-label="Your guess"
            placeholder={`or type ${variant.example}`}
            inputmode={variant.symbolNoun === "digit" ? "numeric" : "text"}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
          />
        </div>
        <div class="palette">
          {[...variant.guessSymbols].map((symbol) => (
            <button type="button" class="peg" data-symbol={symbol} aria-label={symbolName(symbol)}>
              {symbol}
            </button>
          ))}
        </div>
        <div class="actions">
          <button type="submit" class="primary">
            Guess
          </button>
          <button type="button" id="undo">
            Undo
          </button>
          <button type="button" id="resign">
            Give up
          </button>
        </div>
      </form>
      <p id="ending" class="actions" hidden>
        <button type="button" id="again" class="primary">
          New game
        </button>
        <a id="replay-link" href="/">
          See the analysis
        </a>
      </p>
      <noscript>
        <p>Playing needs JavaScript.</p>
      </noscript>
      <details id="identity">
        <summary>Games here are practice. Play under a name?</summary>
        <p class="note">{NAME_ADVICE}. Only a claimed name needs its key.</p>
        <label>
          Name{" "}
          <input
            id="name"
            aria-describedby="status"
            maxlength={MAX_NAME_LENGTH}
            autocomplete="off"
          />
        </label>
        <label>
          Key <input id="key" aria-describedby="status" type="password" autocomplete="off" />
        </label>
      </details>
    </div>,
    { title: `Play ${variant.name}`, script: "play" },
  );
}
