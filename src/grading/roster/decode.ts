import { detect } from "jschardet";

/** What editors and spreadsheets save. With more to choose from, short lists are misread. */
const detectEncodings = ["utf-8", "utf-16-le", "utf-16-be", "windows-1252", "windows-1251"];

/** Text in whichever encoding it was saved. A BOM is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = detect(bytes, { detectEncodings }).encoding?.replace("16-", "16");
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses Š, œ and ’.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}
