/// <reference path="./text-imports.d.ts" />
import type { Language } from "./function-bot.ts";
import javascript from "./harness.js" with { type: "text" };
import python from "./harness.py" with { type: "text" };

/** Each defines `handle(request)`, from JSON text to JSON text, in the interpreter that runs it. */
export const HARNESSES: Readonly<Record<Language, string>> = { python, javascript };
