import type { Language } from "./recipe.ts";

const LONG_STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''/.source;
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const TEXT = {
  "#": new RegExp(`${LONG_STRING}|${STRING}|(?<![$\\{])#.*`, "g"),
  "//": new RegExp(`${LONG_STRING}|${STRING}|//.*|/\\*[\\s\\S]*?(?:\\*/|$)`, "g"),
};

/** Source without its comments and strings. */
export function codeOnly(text: string, comment: Language["comment"]): string {
  return text.replace(TEXT[comment], " ");
}
