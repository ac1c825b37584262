/** What starts a comment that runs to the end of its line. */
export type Comment = "#" | "//";

const LONG_STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''/.source;
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const TEXT = {
  "#": new RegExp(`${LONG_STRING}|${STRING}|(?<![$\\{])#.*`, "g"),
  "//": new RegExp(`${LONG_STRING}|${STRING}|//.*|/\\*[\\s\\S]*?(?:\\*/|$)`, "g"),
};

/** Source without its comments and strings. */
export function codeOnly(text: string, comment: Comment): string {
  return text.replace(TEXT[comment], " ");
}
