import { readFileSync } from "node:fs";
import { Failure } from "./failure.ts";

/** A file that the user named, where `-` is standard input. */
export function readInput(path: string): { name: string; bytes: Uint8Array } {
  const isPiped = path === "-";
  try {
    return { name: isPiped ? "the input" : path, bytes: readFileSync(isPiped ? 0 : path) };
  } catch {
    throw new Failure(`cannot read ${path}; give a CSV, or a file with one name a line`);
  }
}
