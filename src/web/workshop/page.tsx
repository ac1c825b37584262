import type { Context } from "hono";
import { readDefaultVariant, readRegistration } from "../../api/settings.ts";
import { parseVariant } from "../../game/rules/variants.ts";
import type { AppEnv } from "../../server/router/env.ts";

/** The frame of /code. main.ts fills it in. */
export function workshopPage(c: Context<AppEnv>): Response | Promise<Response> {
  const asked = c.req.query("variant");
  return c.render(
    <div
      id="workshop"
      data-usual-game={c.env.DEFAULT_VARIANT ? readDefaultVariant(c.env) : "classic"}
      data-game={asked ? parseVariant(asked) : undefined}
      data-registration={readRegistration(c.env)}
    >
      <div class="heading">
        <h1>Write a code-breaking bot</h1>
        <p id="student" />
      </div>
      <section class="bench" aria-label="Your bot">
        <div class="tools">
          <fieldset id="languages" class="languages" aria-label="Language">
            <label>
              <input type="radio" name="language" value="python" autocomplete="off" /> Python
            </label>
            <label>
              <input type="radio" name="language" value="javascript" autocomplete="off" />{" "}
              JavaScript
            </label>
          </fieldset>
          <span id="saved" />
          <button type="button" id="open">
            Open
          </button>
          <input type="file" id="file" accept=".py,.js,.mjs" hidden />
          <button type="button" id="download">
            Download
          </button>
          <button type="button" id="start-over">
            Start over
          </button>
        </div>
        <div id="editor">
          <noscript>The workshop needs JavaScript.</noscript>
        </div>
        <div class="controls">
          <div id="progress" />
          <p id="status" role="status" />
          <div class="actions">
            <button
              type="button"
              id="run"
              class="primary"
              aria-disabled="true"
              aria-keyshortcuts="Control+Enter"
            >
              Run
            </button>
            <button type="button" id="stop" aria-disabled="true">
              Stop
            </button>
            <button type="button" id="enter-ladder" aria-disabled="true">
              Put on the ladder
            </button>
            <button type="button" id="hand-in" aria-disabled="true">
              Hand in
            </button>
          </div>
          <p id="editor-keys" class="note">
            <kbd>Ctrl</kbd>+<kbd>Enter</kbd> runs. <kbd>Esc</kbd>, then <kbd>Tab</kbd>, leaves the
            editor.
          </p>
        </div>
      </section>
      <div class="guide">
        <div id="news" />
        <div id="result" />
        <details id="rules" class="card rules" open />
        <div id="hints" />
        <div id="distribution" />
        <div id="games" />
      </div>
    </div>,
    { title: "Write a bot", script: "workshop", styles: ["workshop"] },
  );
}
