import type { FC, PropsWithChildren } from "hono/jsx";
import type { Feedback, Move } from "../../game/rules/feedback.ts";

// Rendered by the server for replays and by the browser for /play. Every peg carries its letter or
// digit, and every hint its shape, so colour is never the only signal.

const COLOR_NAMES: Readonly<Record<string, string>> = {
  R: "red",
  G: "green",
  B: "blue",
  Y: "yellow",
  W: "white",
  O: "orange",
  M: "magenta",
  V: "violet",
};

const HINTS = { R: "right", W: "elsewhere", _: "absent" } as const;

export function symbolName(symbol: string): string {
  return COLOR_NAMES[symbol] ?? symbol;
}

/** `code` may be short or hold invalid symbols: /play shows a guess as it is typed. */
export const Code: FC<{ code: string; length?: number }> = ({ code, length = code.length }) => (
  <span class="code" role="img" aria-label={[...code].map(symbolName).join(" ") || "empty"}>
    {Array.from({ length }, (_, place) => (
      <span class="peg" data-symbol={code[place]}>
        {code[place]}
      </span>
    ))}
  </span>
);

export function describeFeedback({ right, wrong, pegs }: Feedback): string {
  if (!pegs) return `${right} right, ${wrong} elsewhere`;
  return [...pegs].map((peg) => HINTS[peg as keyof typeof HINTS]).join(", ");
}

const Hints: FC<{ feedback: Feedback; length: number }> = ({ feedback, length }) => {
  const { right, wrong, pegs } = feedback;
  const hints = pegs ?? ("R".repeat(right) + "W".repeat(wrong)).padEnd(length, "_");
  return (
    <span class="hints" role="img" aria-label={describeFeedback(feedback)}>
      {[...hints].map((hint) => (
        <span class={`hint ${HINTS[hint as keyof typeof HINTS]}`} />
      ))}
      <span class="spelled">{pegs ?? `${right} ${wrong}`}</span>
    </span>
  );
};

/** A row of a board. Children follow the hints. */
export const MoveRow: FC<PropsWithChildren<{ turn: number; move: Move; class?: string }>> = ({
  turn,
  move,
  children,
  ...attributes
}) => (
  <li {...attributes}>
    <span class="turn">{turn}</span>
    <Code code={move.guess} />
    <Hints feedback={move} length={move.guess.length} />
    {children}
  </li>
);

/** A guess that has no feedback yet. */
export const WaitingRow: FC<{ turn: number; guess: string }> = ({ turn, guess }) => (
  <li class="waiting">
    <span class="turn">{turn}</span>
    <Code code={guess} />
    <span class="note">waiting…</span>
  </li>
);

export const SecretRow: FC<{ secret: string }> = ({ secret }) => (
  <li class="secret">
    <span class="turn" />
    <Code code={secret} />
    <strong>The secret</strong>
  </li>
);

export const HintLegend: FC<{ inOrder: boolean }> = ({ inOrder }) => (
  <p class="note legend">
    <span>
      <span class="hint right" /> right place
    </span>
    <span>
      <span class="hint elsewhere" /> elsewhere in the secret
    </span>
    <span>
      <span class="hint absent" /> absent
    </span>
    <span>{inOrder ? "One hint for each position." : "Hints do not say which position."}</span>
  </p>
);
