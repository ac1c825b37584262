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
  // The others need a class's own codes, keys and hashes.
  for (const example of examples.filter((text) => !/sign-in|hand-ins|exact-scores/.test(text))) {
    const reply = JSON.parse(await shell(example));
    expect(reply.error, example).toBeUndefined();
    const [, field, variable] = /Keep the reply's (\w+) in the variable (\w+)/.exec(example) ?? [];
    if (field) env[variable] = reply[field];
  }
});
