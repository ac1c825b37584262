import { feedbackFor, formatFeedback } from "../game/rules/feedback.ts";
import { MAX_NAME_LENGTH, NAME_ADVICE } from "../game/rules/identifiers.ts";
import { NAMED_GAMES, type Variant } from "../game/rules/variants.ts";
import { ERRORS } from "./errors.ts";

// All that a bot's author must know beside the routes, for /docs and the OpenAPI document alike.
// It is made from the tables and the scorer that the server itself uses, so it cannot go stale.

/** Backticks mark code, in paragraphs and in cells. */
export interface RulesSection {
  readonly title: string;
  readonly paragraphs: readonly string[];
  readonly table?: { readonly head: readonly string[]; readonly rows: readonly string[][] };
}

const { digits, colors } = NAMED_GAMES;

export const RULES: readonly RulesSection[] = [
  {
    title: "The game",
    paragraphs: [
      "The server draws a secret code at random, and your bot finds it in as few guesses as it can. Keep codes as strings: as a number, `012345` loses its zero.",
      "Wherever a variant is named, its rules can be spelled out instead: `5x8` is 5 places and 8 symbols. The symbols are the digits from 1, or 0 to 9 for ten of them, and feedback is counts. With `-distinct`, as in `4x10-distinct`, no symbol repeats in a secret or a guess. With a cap, as in `4x6-cap12`, there are that many guesses and the worst score is one more; without one they are 100 and 30. Places and symbols run from 2 to 10, for at most 1,000,000 secrets.",
    ],
    table: {
      head: ["Variant", "Secret", "A guess", "Feedback", "Guess cap", "Worst score"],
      rows: Object.values(NAMED_GAMES).map((variant) => [
        `\`${variant.name}\``,
        describeCode(variant, variant.secretSymbols),
        variant.guessSymbols === variant.secretSymbols
          ? "the same"
          : describeCode(variant, variant.guessSymbols),
        variant.feedback,
        String(variant.guessCap),
        String(variant.worstScore),
      ]),
    },
  },
  {
    title: "Feedback",
    paragraphs: [
      `Counts are two numbers: \`right\`, the symbols in the right position, and \`wrong\`, the further symbols that the secret holds elsewhere. ${example(digits, "126588", "123456")}`,
      `Each symbol of the secret is used once, however often the guess repeats it. ${example(digits, "126588", "888111")}`,
      `Pegs are one for each position: \`R\` for right, \`W\` for elsewhere in the secret, and \`_\` for absent. ${example(colors, "RBGO", "VOGY")}`,
    ],
  },
  {
    title: "When a game is over",
    paragraphs: [
      "A game is `won` when every symbol is right, and `lost` when it reaches the guess cap unsolved. It can also be `resigned`, or be `expired` at its `expiresAt`: two hours after its start unless the organizer has changed that, or at its event's close if that is sooner. A further guess gets `game_over`.",
      "A win scores its number of guesses, up to the worst score. Every other ending scores the worst. Lower is better. An invalid guess costs nothing, and every valid one counts, even a repeat.",
    ],
  },
  {
    title: "Names and keys",
    paragraphs: [
      `A name is 1 to ${MAX_NAME_LENGTH} ASCII letters and digits. ${NAME_ADVICE}. While registration is open, any free name plays at once, with no key.`,
      "A name that you claim, or get from the organizer, has a key. Send it with each start, in the header `Authorization: Bearer KEY`. Guesses need no key: whoever has a live game's ID can play it, so keep the ID to yourself.",
    ],
  },
  {
    title: "Errors",
    paragraphs: [
      'The JSON API answers `{"error": {"code": "...", "message": "..."}}`, and the text protocol `ERROR code: message`. Match on the code, because the words may change.',
    ],
    table: {
      head: ["Status", "Code", "Meaning"],
      rows: Object.entries(ERRORS).map(([code, { status, meaning }]) => [
        String(status),
        `\`${code}\``,
        meaning,
      ]),
    },
  },
];

export function rulesAsMarkdown(): string {
  return RULES.flatMap(({ title, paragraphs, table }) => {
    const lines = table ? [table.head, table.head.map(() => "---"), ...table.rows] : [];
    const grid = lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
    return [`## ${title}`, ...paragraphs, ...(table ? [grid] : [])];
  }).join("\n\n");
}

function describeCode({ length, repeats }: Variant, symbols: string): string {
  return `${length} of \`${symbols}\`, ${repeats ? "which may repeat" : "all different"}`;
}

function example(variant: Variant, secret: string, guess: string): string {
  const feedback = formatFeedback(feedbackFor(variant, secret, guess));
  return `The secret \`${secret}\` answers \`${guess}\` with \`${feedback}\`.`;
}
