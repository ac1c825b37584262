import { type Random, randomString } from "./random.ts";
import { Refusal, unknownGame } from "./refusal.ts";
import { describeCharacter } from "./words.ts";

export const MAX_NAME_LENGTH = 64;
export const NAME_ADVICE = "Names are public: name the bot, never its author";
export const MAX_SLUG_LENGTH = 64;
/** The one name under which anybody may practise while registration is closed. */
export const GUEST = "Guest";

const ID_SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/** No I, L, O or U, which people misread on paper. */
const SLIP_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const KEY = /^mm_[0-9a-f]{32}$/i;
const KEYS = /mm_[0-9a-f]{32}/gi;

export function findNameFault(name: string): string | undefined {
  const stray = /[^A-Za-z0-9]/u.exec(name)?.[0];
  if (stray) return `a name cannot hold ${describeCharacter(stray)}`;
  if (name === "") return "the name is empty";
  if (name.length > MAX_NAME_LENGTH) return `the name has ${name.length} characters`;
  return undefined;
}

/** `where` places the name in a list of many. */
export function parseName(text: string, where = ""): string {
  const name = text.trim();
  const fault = findNameFault(name);
  if (!fault) return name;
  throw new Refusal(
    "invalid_name",
    `${where}${fault}; use 1 to ${MAX_NAME_LENGTH} ASCII letters and digits. ${NAME_ADVICE}`,
  );
}

/** A list in which no player may stand twice. */
export function parseNames(texts: readonly string[], label: string): string[] {
  const seen = new Set<string>();
  return texts.map((text, index) => {
    const name = parseName(text, `${label}[${index}]: `);
    if (seen.has(name.toLowerCase())) {
      throw new Refusal(
        "invalid_request",
        `${label}[${index}]: ${name} is listed twice; letter case does not tell names apart`,
      );
    }
    seen.add(name.toLowerCase());
    return name;
  });
}

/** The order of names everywhere: by the alphabet, whatever their letter case. */
export function compareNames(a: string, b: string): number {
  const [first, second] = [a.toLowerCase(), b.toLowerCase()];
  return Number(first > second) - Number(first < second);
}

export function drawId(random: Random): string {
  return randomString(random, ID_SYMBOLS, 8);
}

export function readId(text: string): string | undefined {
  const id = text.trim();
  return /^[A-Za-z0-9]{8}$/.test(id) ? id.toUpperCase() : undefined;
}

export function parseId(text: string): string {
  const id = readId(text);
  if (!id) throw unknownGame();
  return id;
}

export function drawKey(random: Random): string {
  return `mm_${randomString(random, "0123456789abcdef", 32)}`;
}

/** Short enough to type from paper, and at 60 bits far too long to guess. */
export function drawSlipCode(random: Random): string {
  return parseSlipCode(randomString(random, SLIP_SYMBOLS, 12));
}

/** Gives the code as it was printed, however it was typed. */
export function parseSlipCode(text: string): string {
  const typed = text.toUpperCase().replace(/[\s\p{Pd}]/gu, "");
  const code = typed.replaceAll("O", "0").replace(/[IL]/g, "1");
  if (/^[0-9A-Z]{12}$/.test(code)) return code.replace(/.{4}(?!$)/g, "$&-");
  throw new Refusal("invalid_request", "a code is 12 letters and digits, such as 7K3M-QX9D-2HTB");
}

export function drawIdempotencyKey(random: Random): string {
  return randomString(random, ID_SYMBOLS, 26);
}

export function readKey(text: string): string | undefined {
  const key = text.trim();
  return KEY.test(key) ? key.toLowerCase() : undefined;
}

export function withoutKeys(text: string): string {
  return text.replace(KEYS, "mm_...");
}

export function readSlug(text: string): string | undefined {
  const slug = text.trim();
  const fits = slug.length <= MAX_SLUG_LENGTH && /^[A-Za-z0-9][A-Za-z0-9_-]*$/.test(slug);
  return fits ? slug.toLowerCase() : undefined;
}

export function parseSlug(text: string, label = "event"): string {
  const slug = readSlug(text);
  if (slug) return slug;
  throw new Refusal(
    "invalid_request",
    `${label} must be 1 to ${MAX_SLUG_LENGTH} letters, digits and hyphens, such as spring-final`,
  );
}
