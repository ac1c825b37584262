export function sha256(text: string): Promise<ArrayBuffer> {
  return crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
}

export async function sha256Hex(text: string): Promise<string> {
  return new Uint8Array(await sha256(text)).toHex();
}

/** Recognises a name that history must no longer hold. */
export function hashName(name: string): Promise<string> {
  return sha256Hex(`retired ${name.toLowerCase()}`);
}
