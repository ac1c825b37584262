import { PROVEN_GAMES } from "../../game/ranking/standings.ts";
import { parseSecret } from "../../game/rules/codes.ts";
import { rulesOf } from "../../game/rules/variants.ts";
import { plural } from "../../game/rules/words.ts";
import { isOnlyAFunction } from "../../runner/functions/identify.ts";
import { playOffline } from "../../runner/runs/offline.ts";
import { dealer, newSeed } from "../../runner/runs/seed.ts";
import { summarize, summarizeExact } from "../../runner/runs/summary.ts";
import { Failure } from "../../terminal/failure.ts";
import { note } from "../../terminal/output.ts";
import type { BotOptions } from "./command.ts";
import { preparePlayer } from "./prepare.ts";

export async function runOffline(options: BotOptions): Promise<void> {
  const { script, event, resume, games, seed = newSeed() } = options;
  if (event || resume) throw new Failure(`--${event ? "event" : "resume"} needs a server's --url`);
  // As in the workshop: a function bot's first game is one that can be scored exactly.
  const usual = script && isOnlyAFunction(script.source) ? "classic" : "digits";
  const variant = rulesOf(options.variant ?? usual);
  const secret = options.secret === undefined ? undefined : parseSecret(variant, options.secret);
  const player = await preparePlayer(variant, seed, options);
  if (secret) return console.log(await player.show(secret));

  const mayBeExact = games === undefined && player.scoreExactly;
  if (mayBeExact) note(`Scoring it on ${variant.name}, offline (--url names a server).`);
  const exact = mayBeExact && (await player.scoreExactly?.());
  if (exact) {
    console.log(summarizeExact(variant, exact));
    return player.finish?.();
  }

  const total = games ?? PROVEN_GAMES;
  note(`Playing ${plural(total, `${variant.name} game`)} offline (--url names a server).`);
  console.log(summarize(variant, await playOffline(player, variant, total, dealer(variant, seed))));
  await player.finish?.();
  // Only now, so that no program can have seen it.
  if (options.seed === undefined) note(`To play the same secrets again, add --seed ${seed}`);
}
