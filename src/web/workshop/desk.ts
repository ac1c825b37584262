import { rulesOf, type Variant } from "../../game/rules/variants.ts";
import type { Language } from "../../referee/function/function-bot.ts";
import { type Account, explain, readAccount } from "./account.ts";
import { Editor } from "./editor.ts";
import { recallStudent, rememberStudent, Shelf, type Student } from "./shelf.ts";
import { starterFor } from "./starters.ts";

export interface DeskOptions {
  /** The server's game, for a student who is in no event. */
  readonly usualGame: string;
  /** What the address asks for. */
  readonly game: string | undefined;
  readonly language: Language | undefined;
}

/** Who is working, on which game, and their code. Every edit is saved at once. */
export class Desk {
  readonly editor = new Editor((source) => this.#edited(source));
  student: Student | undefined;
  account: Account | undefined;
  /** Why there is no account. */
  trouble: string | undefined;
  shelf = new Shelf();
  variant: Variant;
  language: Language = "python";
  isSaved = true;
  /** Whether the code has been edited since it was opened. */
  #isEdited = false;
  #isSeating = false;
  #isCatchingUp = false;

  constructor(
    private readonly options: DeskOptions,
    private readonly onChange: () => void,
  ) {
    this.variant = rulesOf(options.usualGame);
  }

  get starter(): string {
    return starterFor(this.variant, this.language);
  }

  /** Whether the editor holds anything that is the student's own. */
  get hasWork(): boolean {
    return !["", this.starter.trim()].includes(this.editor.source.trim());
  }

  /** The game of the student's event, as last heard, or else the server's. */
  get homeGame(): string {
    return this.account?.event?.variant ?? (this.shelf.get("game") || this.options.usualGame);
  }

  /** Lays out this student's work. With `carry`, it is the same person, who keeps what is there. */
  async seat(student: Student | undefined, { carry = false } = {}): Promise<void> {
    this.#isSeating = true;
    const heard = await hearOf(student);
    const before = { source: this.editor.source, game: this.variant.name, isNew: this.#isEdited };
    const carries = carry && this.hasWork;
    // A rename keeps the key, so it is the same student, and the work goes with the name.
    const last = recallStudent();
    if (last && last.key === student?.key) new Shelf(last).moveTo(new Shelf(student));
    rememberStudent(student);
    Object.assign(this, { student, shelf: new Shelf(student), ...heard });
    if (this.account) this.shelf.put("game", this.account.event?.variant ?? "");
    this.variant = rulesOf(this.options.game ?? this.homeGame);
    const language = this.language;
    this.#open(carries && before.isNew ? language : this.#firstLanguage());
    this.#isSeating = false;
    // Code that was only found lying here may be somebody else's, and displaces nothing.
    if (!carries || before.game !== this.variant.name || (this.hasWork && !before.isNew)) return;
    this.switchTo(language);
    if (this.editor.source !== before.source) this.editor.replace(before.source);
    new Shelf().put(this.#draftName(), "");
  }

  async refreshAccount(): Promise<void> {
    const { account } = await hearOf(this.student);
    if (account) Object.assign(this, { account, trouble: undefined });
    this.onChange();
  }

  async leave(): Promise<void> {
    this.shelf.clear();
    new Shelf().clear();
    await this.seat(undefined);
  }

  switchTo(language: Language): void {
    if (language === this.language) return;
    const address = new URL(location.href);
    address.searchParams.delete("language");
    history.replaceState(null, "", address);
    this.shelf.put("language", language);
    this.#open(language);
  }

  /** Takes in what another tab has done, so that this one never saves over it. */
  async catchUp(): Promise<void> {
    if (!this.isSaved || this.#isSeating) return;
    const student = recallStudent();
    if (student?.key !== this.student?.key) return this.seat(student);
    const draft = this.#draftOn(this.shelf);
    if (draft === undefined || draft === this.editor.source) return;
    this.#isCatchingUp = true;
    this.editor.replace(draft);
    this.#isCatchingUp = false;
    this.onChange();
  }

  #open(language: Language): void {
    this.language = language;
    this.#isEdited = false;
    const draft = this.#draftOn(this.shelf);
    const handIns = this.variant.name === this.homeGame ? (this.account?.handIns ?? []) : [];
    const sources = handIns.filter((one) => one.language === language).map(({ source }) => source);
    // A draft that holds nothing new gives way, once, to a later hand-in from another computer.
    const isSpare = draft === undefined || [this.starter, ...sources].includes(draft);
    const isBehind =
      isSpare && this.shelf.get(`seen.${this.#draftName()}`) < (handIns[0]?.handedInAt ?? "");
    const source = (isBehind && sources[0]) || (draft ?? this.#draftOn(new Shelf()));
    this.editor.open(source ?? this.starter, language);
    this.#save(this.editor.source);
  }

  #firstLanguage(): Language {
    const last =
      this.options.language ||
      this.shelf.get("language") ||
      this.account?.handIns[0]?.language ||
      new Shelf().get("language");
    return last === "javascript" ? last : "python";
  }

  #draftOn(shelf: Shelf): string | undefined {
    const stored = shelf.get(this.#draftName());
    return stored ? JSON.parse(stored) : undefined;
  }

  #edited(source: string): void {
    // Saving it back could undo a key that the other tab has taken since.
    if (this.#isCatchingUp) return;
    this.#isEdited = true;
    this.shelf.put("language", this.language);
    this.#save(source);
  }

  #save(source: string): void {
    const [newest] = this.account?.handIns ?? [];
    if (newest) this.shelf.put(`seen.${this.#draftName()}`, newest.handedInAt);
    this.isSaved = this.shelf.put(this.#draftName(), JSON.stringify(source));
    this.onChange();
  }

  #draftName(): string {
    return `draft.${this.variant.name}.${this.language}`;
  }
}

async function hearOf(
  student: Student | undefined,
): Promise<{ account: Account | undefined; trouble: string | undefined }> {
  try {
    return { account: student && (await readAccount(student)), trouble: undefined };
  } catch (error) {
    return { account: undefined, trouble: explain(error) };
  }
}
