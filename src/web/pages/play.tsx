import type { Context } from "hono";
import { readDefaultVariant, readRegistration } from "../../api/settings.ts";
import { MAX_NAME_LENGTH, NAME_ADVICE } from "../../game/rules/identifiers.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import type { AppEnv } from "../../server/router/env.ts";
import { describeSecret } from "../parts/format.ts";
import { Tabs } from "../parts/layout.tsx";
import { EVENT_TABS } from "../parts/live/front-page.tsx";
import { Code, HintLegend, symbolName } from "../parts/pegs.tsx";
import { readEvents } from "./frame.tsx";

const EASIEST_FIRST = ["colors", "classic", "digits", "nonzero"];

/** The controls of /play. browser/play.ts brings them to life. */
export async function playPage(c: Context<AppEnv>): Promise<Response> {
  const variant = rulesOf(c.req.query("variant") || "colors");
  const known = await readEvents(c);
  const ofEvents = known.events?.slice(0, EVENT_TABS).map((event) => event.variant) ?? [];
  const games = new Set([...EASIEST_FIRST, readDefaultVariant(c.env), ...ofEvents, variant.name]);
  return c.render(
    <div
      id="play"
      class="play"
      data-variant={variant.name}
      data-registration={readRegistration(c.env)}
    >
      <Tabs
        label="Variant"
        tabs={[...games].map((name) => ({
          href: `/play?variant=${name}`,
          text: name,
          current: name === variant.name,
        }))}
      />
      <h1>Crack the code</h1>
      <p class="lead">
        The secret is {describeSecret(variant)}. You have{" "}
        {plural(variant.guessCap, "guess", "guesses")}.
      </p>
      <HintLegend inOrder={variant.feedback === "pegs"} />
      {/* The guesses grow below the controls, which so stay still under a finger. */}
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
      <p id="status" role="status" tabindex={-1} />
      <p id="failure" class="actions" hidden>
        <button type="button" id="retry" class="primary">
          Try again
        </button>
      </p>
      <p id="ending" class="actions" hidden>
        <button type="button" id="again" class="primary">
          New game
        </button>
        <a id="replay-link" href="/">
          See the analysis
        </a>
      </p>
      <ol id="moves" class="board newest-first" aria-label="Your guesses" />
      <noscript>
        <p>Playing needs JavaScript.</p>
      </noscript>
      <details id="identity">
        <summary>Games here are practice, and never count. Play under a name?</summary>
        <p class="note">{NAME_ADVICE}. Only a claimed name needs its key.</p>
        <label>
          Name{" "}
          <input
            id="name"
            placeholder="Guest"
            aria-describedby="status"
            maxlength={MAX_NAME_LENGTH}
            autocomplete="off"
          />
        </label>
        <label>
          Key <input id="key" aria-describedby="status" type="password" autocomplete="off" />
        </label>
        <p id="name-note" aria-live="polite" />
      </details>
    </div>,
    { title: `Play ${variant.name}`, script: "play", notices: { known } },
  );
}
