import { expect, test } from "vitest";
import { browserForThisFile } from "../support/browser.ts";
import { run, serverForThisFile } from "../support/command.ts";
import { ADMIN_TOKEN } from "../support/local-server.ts";

// Not the usual default, on which an example could rely by accident.
const server = serverForThisFile(["--var", "DEFAULT_VARIANT:colors"]);
const newPage = browserForThisFile(server);

test("every example on /docs works, in order, in a shell", async () => {
  const page = await newPage();
  await page.goto("/docs");
  const [address, , start, guess, ...examples] = await page.locator("pre").allTextContents();
  const env = { MASTERMIND_ADMIN_TOKEN: ADMIN_TOKEN, no_proxy: "*" };
  const shell = async (example) =>
    (await run("sh", ["-c", `${address}\n${example}`], { env })).stdout;

  env.ID = await shell(start);
  expect(await shell(guess)).toMatch(/^\d \d 1 \d+$/);
  expect(examples.length).toBeGreaterThan(20);
  for (const example of examples) {
    const reply = JSON.parse(await shell(example));
    // These need a class's own codes and keys, so they can only be well formed.
    const needsClass = /sign-in|hand-ins|entries|exact-scores/.test(example);
    expect(reply.error?.code ?? "none", example).toMatch(
      needsClass ? /none|not_found|wrong_key|forbidden/ : /none/,
    );
    const [, field, variable] = /Keep the reply's (\w+) in the variable (\w+)/.exec(example) ?? [];
    if (field) env[variable] = reply[field];
  }
});
