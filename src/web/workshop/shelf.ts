// What this browser keeps. Each student's work is kept apart, because computers are shared.
import { forget, recall, remember, storedNames } from "../browser/storage.ts";

export interface Student {
  readonly name: string;
  readonly key: string;
}

export function recallStudent(): Student | undefined {
  const [name, key] = recall("workshop.student").split(" ");
  return name && key ? { name, key } : undefined;
}

export function rememberStudent(student: Student | undefined): void {
  remember("workshop.student", student ? `${student.name} ${student.key}` : "");
}

export class Shelf {
  readonly #prefix: string;

  constructor(student?: Student) {
    this.#prefix = `workshop.${student?.name.toLowerCase() ?? "-"}.`;
  }

  /** Empty if there is nothing. */
  get(item: string): string {
    return recall(this.#prefix + item);
  }

  /** Returns whether it is kept: storage can be full, or switched off. */
  put(item: string, value: string): boolean {
    remember(this.#prefix + item, value);
    return this.get(item) === value;
  }

  clear(): void {
    for (const item of this.#items()) forget(this.#prefix + item);
  }

  /** For a student whose bot has been renamed. */
  moveTo(other: Shelf): void {
    if (other.#prefix === this.#prefix) return;
    if (this.#items().every((item) => other.put(item, this.get(item)))) this.clear();
  }

  #items(): string[] {
    return storedNames()
      .filter((name) => name.startsWith(this.#prefix))
      .map((name) => name.slice(this.#prefix.length));
  }
}
