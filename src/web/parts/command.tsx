import type { FC } from "hono/jsx";

/** A flag with its value, or any other word. What is in quotes counts as a word. */
const PIECE = /((?:--?\w\S* (?!-))?(?:"[^"]*"|'[^']*'|\S+))/;

/** Lines to copy. They wrap between their pieces, and never inside a flag. */
export const Command: FC<{ text: string }> = ({ text }) => (
  <pre class="command">
    {text.split(PIECE).map((piece, index) => (index % 2 ? <span>{piece}</span> : piece))}
  </pre>
);
