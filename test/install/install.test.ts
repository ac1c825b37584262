import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { run, scratch } from "../support/command.ts";
import { freePort } from "../support/local-server.ts";

const SOURCES = {
  "npm pack": async () => {
    const { stdout } = await run("npm", ["pack", "--silent", "--pack-destination", scratch]);
    return join(scratch, stdout.trim());
  },
  // This one installs what is committed.
  "a git URL": async () => `git+${pathToFileURL(resolve("."))}`,
};

test.each(Object.keys(SOURCES))(
  "installed from %s, the command serves from the user's folder",
  async (source) => {
    const cwd = mkdtempSync(join(scratch, "my folder "));
    writeFileSync(join(cwd, "package.json"), "{}");
    const installed = await run("npm", ["install", await SOURCES[source]()], { cwd });
    expect(installed.status, installed.stderr).toBe(0);
    const bin = join(cwd, "node_modules/.bin/mastermind");
    writeFileSync(join(cwd, "installed"), "");

    const port = await freePort();
    const url = `http://localhost:${port}`;
    const serving = run(bin, ["serve", "--port", String(port)], { cwd });
    try {
      const text = (path) =>
        fetch(url + path).then(
          (reply) => reply.text(),
          () => "",
        );
      await expect
        .poll(() => text("/"), { timeout: 40_000, interval: 500 })
        .toContain("No games yet");
      const played = await run(bin, ["bot", "--variant", "classic", "--url", url], { cwd });
      expect(played.stdout).toContain("100 games, 100 won");
      await expect.poll(() => text("/?variant=classic")).toContain("entropy leads");
      expect(await text("/js/play.js")).toContain("You win!");
    } finally {
      serving.child.kill();
      await serving;
    }
    expect(existsSync(join(cwd, "mastermind-data/.wrangler/state/v3/d1"))).toBe(true);
    expect((await run("find", ["node_modules", "-newer", "installed"], { cwd })).stdout).toBe("");
  },
);
