import type { FC } from "hono/jsx";
import { type BotFault, formatCall } from "../../../referee/function/faults.ts";
import type { FunctionBot } from "../../../referee/function/function-bot.ts";

/** A click on an element with `data-line` takes the editor there. */
export const Fault: FC<{ bot: FunctionBot; fault: BotFault }> = ({ bot, fault }) => {
  const { detail, advice, line, history } = fault;
  return (
    <div class="fault">
      <p class="free-text">
        <b>It {detail}.</b> {advice}
      </p>
      {line && (
        <a href="#editor" class="line" data-line={line}>
          <b>Line {line}</b> <code>{bot.source.split("\n")[line - 1]?.trim().slice(0, 200)}</code>
        </a>
      )}
      {history && (
        <p class="note">
          That was in the call <code>{formatCall(bot.language, history)}</code>
        </p>
      )}
    </div>
  );
};
