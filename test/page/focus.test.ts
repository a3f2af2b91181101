import { describe, expect, test } from "vitest";
import { installed } from "../support/installed.ts";
import { postRequest, writerOf } from "../support/writer.ts";
import { useBrowser } from "./visitor.ts";

const visit = useBrowser();

const LAYERS = [
  { role: "dialog", address: () => "/files", button: /post\.md/ },
  { role: "menu", address: (id) => `/projects/${id}`, button: "More actions" },
];

describe.runIf(installed.browser).each(LAYERS)("when a $role is dismissed", ({ role, address, button }) => {
  async function opened() {
    const { page, run } = await visit({ model: await writerOf() });
    const { id } = await run(postRequest());
    await page.clock.install();
    await page.goto(address(id));
    await page.getByRole("button", { name: button }).press("Enter");
    await page.getByRole(role).and(page.locator(":focus-within")).waitFor();
    return page;
  }

  test("the focus goes back to its button", async () => {
    const page = await opened();

    await page.keyboard.press("Escape");

    await page.getByRole("button", { name: button }).and(page.locator(":focus")).waitFor();
    expect(await page.getByRole(role).count()).toBe(0);
  });

  test("the command bar that is opened at once loses no letter", async () => {
    const page = await opened();

    // A busy browser handles keys before timers. Here they wait until half of the word is typed.
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Control+k");
    await page.keyboard.type("quar");
    await page.clock.runFor(10);
    await page.keyboard.type("terly");

    expect(await page.getByRole("combobox").inputValue()).toBe("quarterly");
  });
});
