import type { MatchReport } from "../../contract/report.ts";
import { type ErrorCode, Refusal } from "../../rules/refusal.ts";
import type { VariantName } from "../../rules/variants.ts";

/** The browser's game of one variant. Only its ID is kept here; the server has the rest. */
export class PracticeGame {
  #id: string | null;

  constructor(private readonly variant: VariantName) {
    this.#id = recall(variant);
  }

  /** Undefined before the first guess. */
  async read(): Promise<MatchReport | undefined> {
    if (!this.#id) return undefined;
    try {
      return await call<MatchReport>("GET", `/${this.#id}`);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "unknown_game")) throw error;
      this.forget();
      return undefined;
    }
  }

  /** The first guess starts the game, so that a visit alone costs the server nothing. */
  async guess(turn: number, guess: string, player: string, key: string): Promise<void> {
    if (!this.#id) {
      const match = { player, games: 1, variant: this.variant, practice: true };
      this.#id = (await call<{ id: string }>("POST", "", match, key)).id;
      remember(this.variant, this.#id);
    }
    await call("POST", `/${this.#id}/turns`, { turn, guesses: [guess] });
  }

  async resign(): Promise<void> {
    if (this.#id) await call("POST", `/${this.#id}/resign`);
  }

  forget(): void {
    this.#id = null;
    remember(this.variant, "");
  }
}

// Storage can be switched off; the game then works until a reload.

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`mastermind.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`mastermind.${name}`, value);
  } catch {}
}

async function call<Reply>(method: string, path: string, body?: object, key = ""): Promise<Reply> {
  const response = await fetch(`/api/v1/matches${path}`, {
    method,
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    body: body && JSON.stringify(body),
  });
  const reply: unknown = await response.json();
  if (response.ok) return reply as Reply;
  const { code, message } = (reply as { error: { code: ErrorCode; message: string } }).error;
  throw new Refusal(code, message);
}
