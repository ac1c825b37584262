// What the page and a sandbox's worker say to each other. The worker answers each message once.

export interface PythonFiles {
  readonly script: Blob;
  readonly wasm: Blob;
  readonly library: Blob;
}

/** The first message. Any later one is a request for the harness, as text. */
export type Setup =
  | { readonly kind: "javascript"; readonly harness: string }
  /** Answered with the memory of a Python that has run the harness, and nothing else. */
  | { readonly kind: "snapshot"; readonly harness: string; readonly files: PythonFiles }
  | { readonly kind: "python"; readonly snapshot: Blob; readonly files: PythonFiles };

export type Handle = (request: string) => string | Promise<string>;
