import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileNameOf } from "../../admin/hand-ins.ts";
import { namesMissingFrom } from "../../game/rules/events.ts";
import { parseSlug } from "../../game/rules/identifiers.ts";
import { plural } from "../../game/rules/words.ts";
import { COMMAND } from "../../terminal/command-name.ts";
import { Failure } from "../../terminal/failure.ts";
import { checked } from "../options.ts";
import { type AdminOptions, adminSubcommand, openDesk } from "./subcommand.ts";

export const handInsCommand = adminSubcommand(
  "hand-ins",
  "write each entrant's last hand-in from before the deadline, as a folder for judge",
  "hand-ins final --out submissions",
)
  .argument("<slug>", "the event", checked(parseSlug))
  .requiredOption("--out <dir>", "a new or empty folder")
  .action(async (slug: string, { out, ...options }: AdminOptions & { out: string }) => {
    const { api, say } = await openDesk(options);
    const params = { slug };
    const { variant, entrants, status } = await api.call("GET /events/{slug}", { params });
    mkdirSync(out, { recursive: true });
    // An older file there would be judged beside the one that counts.
    if (readdirSync(out).length > 0)
      throw new Failure(`${out} is not empty; give --out a new folder`);

    const written: string[] = [];
    for await (const { handIns } of api.pages("GET /admin/events/{slug}/hand-ins", { params })) {
      for (const handIn of handIns) writeFileSync(join(out, fileNameOf(handIn)), handIn.source);
      written.push(...handIns.map(({ player }) => player));
    }
    const absent = namesMissingFrom(written, entrants);
    say(
      `Wrote ${plural(written.length, "hand-in")}${status === "upcoming" ? ", but the deadline has not passed" : ""}.`,
    );
    if (absent.length > 0) say(`Nothing in time from: ${absent.join(", ")}`);
    say(`To judge them: ${COMMAND} judge "${out}" --variant ${variant} --roster keys.csv`);
  });
