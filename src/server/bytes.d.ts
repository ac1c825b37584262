// The runtime has these, and neither its types nor ES2023's declare them.
interface Uint8Array {
  toHex(): string;
  toBase64(options?: { alphabet: "base64url"; omitPadding: boolean }): string;
}

interface Uint8ArrayConstructor {
  fromBase64(text: string, options?: { alphabet: "base64url" }): Uint8Array;
}
