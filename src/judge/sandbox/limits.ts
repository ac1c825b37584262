/** What one run of a program, or one step of its build, may use in the sandbox. */
export const LIMITS = {
  memoryMegabytes: 2048,
  /** Threads count too. */
  processes: 512,
  /** In each folder that it can write. */
  diskMegabytes: 256,
  buildSeconds: 180,
} as const;

export const MEGABYTE = 2 ** 20;
