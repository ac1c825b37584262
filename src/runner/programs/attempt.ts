/** Undefined if it fails, as a look at a process or a file may at any moment. */
export function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
