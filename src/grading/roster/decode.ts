/** Text in whichever encoding an editor or a spreadsheet chose. A BOM is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // With no BOM, UTF-16 still shows in the zero half of an ASCII letter.
  if ((first === 0xff && second === 0xfe) || second === 0) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || first === 0) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Excel's plain CSV. Unless it streams, Node 20 reads this as Latin-1 and loses Š, œ and ’.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
