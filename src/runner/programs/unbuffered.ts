import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { temporaryPath } from "./cleanup.ts";
import type { Access, Launch } from "./launch.ts";

let tools: { stdbuf: string[]; rubyFile: string } | undefined;

/**
 * The whole command and environment for a launch. Most languages hold output back when it goes to
 * a pipe, which would leave a guess unseen, so each is told not to.
 */
export function unbuffered(
  { argv, env, sandbox }: Launch,
  routes?: Access["routes"],
): Pick<Launch, "argv" | "env"> {
  tools ??= findTools();
  const command = [...tools.stdbuf, ...argv];
  return {
    argv: sandbox?.(command, { files: [tools.rubyFile], routes }) ?? command,
    env: {
      ...env,
      PYTHONUNBUFFERED: "1",
      // On Windows a pipe would get the ANSI code page, in which an emoji is an error.
      PYTHONUTF8: "1",
      // Perl turns -M into a `use` statement, and runs whatever follows it.
      PERL5OPT: withOption(env.PERL5OPT, "-M5;$|=1"),
      // RUBYOPT cannot quote a path.
      ...(!/\s/.test(tools.rubyFile) && {
        RUBYOPT: withOption(env.RUBYOPT, `-r${tools.rubyFile}`),
      }),
    },
  };
}

export function withOption(options: string | undefined, option: string): string {
  return options ? `${options} ${option}` : option;
}

function findTools(): NonNullable<typeof tools> {
  const rubyFile = temporaryPath("unbuffered.rb");
  writeFileSync(rubyFile, "$stdout.sync = true\n");
  // stdbuf serves C and C++, where it is installed.
  const hasStdbuf = spawnSync("stdbuf", ["-o0", "true"]).status === 0;
  return { rubyFile, stdbuf: hasStdbuf ? ["stdbuf", "-o0"] : [] };
}
