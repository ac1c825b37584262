// Whether the server does what its settings say. PLAY_REPLY is tried with the two routes.

import { listPlayers } from "../../admin/players.ts";
import { drawKey } from "../../game/rules/identifiers.ts";
import { plural, withCommas } from "../../game/rules/words.ts";
import { secureRandom } from "../../game/secure-random.ts";
import { isEveryAddress, isLoopback } from "../hosting/local/addresses.ts";
import { ensure, isRefused, type Probe, type Step } from "./probe.ts";

/** Starts a practice game with no options, and gives it up. */
async function tryStart(probe: Probe, player: string, key: string) {
  const api = probe.as(key);
  const { id } = await api.call("POST /matches", { body: { player, games: 1, practice: true } });
  return api.call("POST /matches/{id}/resign", { params: { id } });
}

export const checkKeys: Step = async (probe) => {
  const { keys } = await probe.admin.call("POST /admin/keys", { body: { names: [probe.player] } });
  probe.key = keys[0]?.key ?? "";
  const guessed = drawKey(secureRandom);
  ensure(
    await isRefused(probe.as(guessed).call("GET /admin/settings", {}), "wrong_key"),
    "the organizer's routes accept a wrong token",
  );
  ensure(
    await isRefused(tryStart(probe, probe.player, guessed), "wrong_key"),
    "a name with a key can start games with a wrong one",
  );
  return "a key was issued; a wrong key and a wrong admin token are refused";
};

export const checkDefaults: Step = async (probe) => {
  const { defaultVariant, gameLifetimeSeconds } = probe.settings;
  const { variant, startedAt, expiresAt } = await tryStart(probe, probe.player, probe.key);
  const seconds = (Date.parse(expiresAt) - Date.parse(startedAt)) / 1000;
  ensure(
    variant === defaultVariant,
    `DEFAULT_VARIANT is ${defaultVariant}, but a start played ${variant}`,
  );
  ensure(
    seconds === gameLifetimeSeconds,
    `GAME_LIFETIME_SECONDS is ${gameLifetimeSeconds}, but a game got ${seconds}`,
  );
  return `DEFAULT_VARIANT=${variant}, GAME_LIFETIME_SECONDS=${seconds}`;
};

export const checkRegistration: Step = async (probe) => {
  const { registration } = probe.settings;
  const refused = await isRefused(tryStart(probe, probe.stranger, ""), "forbidden");
  const outcome = `a stranger ${refused ? "is refused" : "can play"}`;
  ensure(
    refused === (registration === "closed"),
    `REGISTRATION is ${registration}, but ${outcome}`,
  );
  return `REGISTRATION=${registration}: ${outcome}`;
};

export const checkBudget: Step = async ({ admin, settings, target, player }) => {
  const { dailyBudget } = settings;
  if (dailyBudget === 0) return "DAILY_BUDGET=0: it is off";
  const { spent } = await admin.call("GET /admin/spending", {});
  ensure(spent < dailyBudget, `today's DAILY_BUDGET is spent; "admin spending" says by whom`);
  const used = `DAILY_BUDGET=${dailyBudget}: ${withCommas(spent)} spent today`;
  const { hostname } = new URL(target.url);
  if (isLoopback(hostname) || isEveryAddress(hostname)) return `${used}; this computer is exempt`;

  const charged = (await listPlayers(admin)).find(({ name }) => name === player)?.spentToday;
  ensure(charged, `DAILY_BUDGET is ${dailyBudget}, but this check's games were not counted`);
  return `${used}, ${plural(charged, "unit")} by this check`;
};
