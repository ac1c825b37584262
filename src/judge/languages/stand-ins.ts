// What a C or C++ program may take for granted on its author's computer. Its own files stay as they are.
import type { SourceFile } from "./recipe.ts";

export const STAND_INS = ".stand-ins";

const FROM_WINDOWS =
  /\b(conio|windows|stdafx|pch)\.h\b|\b([sf]?scanf|s?printf|strcpy|strcat|fopen|gets)_s\s*\(/i;

/** Microsoft's `scanf_s` takes a size after each string and character. */
const MICROSOFT = `#include <stdarg.h>
#include <stdio.h>
#include <string.h>
static int stand_in_scan(FILE *file, const char *text, const char *format, ...) {
  void *to[12] = {0};
  int count = 0;
  va_list given;
  va_start(given, format);
  for (const char *at = format; count < 12 && (at = strchr(at, '%')) && *++at; at++) {
    if (*at == '%' || *at == '*') continue;
    to[count++] = va_arg(given, void *);
    if (strchr("sc[", at[strspn(at, "0123456789lh")])) (void)va_arg(given, unsigned);
  }
  va_end(given);
#define STAND_IN_ALL to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
  return file ? fscanf(file, format, STAND_IN_ALL) : sscanf(text, format, STAND_IN_ALL);
}
#define scanf_s(...) stand_in_scan(stdin, 0, __VA_ARGS__)
#define fscanf_s(file, ...) stand_in_scan(file, 0, __VA_ARGS__)
#define sscanf_s(...) stand_in_scan(0, __VA_ARGS__)
#define printf_s printf
#define sprintf_s snprintf
#define strcpy_s(to, size, from) (strcpy(to, from), 0)
#define strcat_s(to, size, from) (strcat(to, from), 0)
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == 0)
#define gets_s(to, size) (fgets(to, size, stdin) ? (to[strcspn(to, "\\n")] = 0, to) : 0)
`;
const CONIO = `#include <stdio.h>
#define getch getchar
#define _getch getchar
#define getche getchar
#define _getche getchar
#define clrscr() ((void)0)
`;
const WINDOWS = `#include <stdlib.h>
#define Sleep(ms) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
`;
/** `sync_with_stdio(false)` gives `cout` a buffer that nothing outside the program can turn off. */
const FLUSH = `#include <iostream>
static std::ostream &flushed = std::cout << std::unitbuf;
`;

const FILES = {
  "microsoft.h": MICROSOFT,
  "conio.h": CONIO,
  "windows.h": WINDOWS,
  "Windows.h": WINDOWS,
  "stdafx.h": "",
  "pch.h": "",
  "flush.cpp": FLUSH,
};

export interface StandIns {
  /** For the compiler. Each holds the name of the stand-ins' folder. */
  readonly flags: readonly string[];
  readonly files: ReadonlyMap<string, string>;
  readonly notes: readonly string[];
}

export function standInsFor(sources: readonly SourceFile[], isCpp: boolean): StandIns {
  const uses = (sign: RegExp): boolean => sources.some(({ text }) => sign.test(text));
  const isFromWindows = process.platform !== "win32" && uses(FROM_WINDOWS);
  const flags = [
    ...(isFromWindows ? [`-idirafter${STAND_INS}`, `-include${STAND_INS}/microsoft.h`] : []),
    ...(isCpp && uses(/sync_with_stdio/) ? [`${STAND_INS}/flush.cpp`] : []),
  ];
  const files = flags.length > 0 ? Object.entries(FILES) : [];
  return {
    flags,
    files: new Map(files.map(([name, text]) => [`${STAND_INS}/${name}`, text])),
    notes: isFromWindows ? ["Built with stand-ins for Windows' own headers and functions."] : [],
  };
}
