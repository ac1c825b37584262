// The workshop, as a student works it in Chromium.
export const editorOf = (page) => page.getByRole("textbox", { name: "Your bot's code" });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The editor draws only the lines in view, so this takes the file that Download gives. */
export async function sourceOf(page) {
  await editorOf(page).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

export async function write(page, source) {
  await editorOf(page).press("Control+a");
  await page.keyboard.insertText(source);
}

/** What the page says when it has finished the work in hand. */
export async function outcomeOf(page) {
  await page.getByRole("button", { name: "Stop", disabled: true }).waitFor({ timeout: 0 });
  return page.locator("#status").textContent();
}

export async function run(page, button = "Run") {
  await press(page, button);
  return outcomeOf(page);
}
