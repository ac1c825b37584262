// What this browser keeps. Each student's work is kept apart, because computers are shared.
import { recall, remember } from "../browser/storage.ts";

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
    try {
      const items = Object.keys(localStorage).filter((item) => item.includes(`.${this.#prefix}`));
      for (const item of items) localStorage.removeItem(item);
    } catch {
      // Storage that is switched off holds nothing.
    }
  }
}
