import { expect, test } from "vitest";
import { installed } from "../support/installed.ts";
import { postRequest, writerOf } from "../support/writer.ts";
import { useBrowser } from "./visitor.ts";

const visit = useBrowser();

test.runIf(installed.browser)("a project's exact title and Enter open it, however many newer ones match", async () => {
  const { page, run } = await visit({ model: await writerOf() });
  const titled = (title) => run({ ...postRequest(), title, reviewPlan: true });
  const { id } = await titled("Übersicht");
  for (let number = 1; number <= 6; number++) await titled(`Übersicht ${number}`);
  await page.goto("/files");
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("option", { name: /^Übersicht 6/ }).waitFor();

  await page.getByRole("combobox").fill("übersicht");
  await page.getByRole("option", { name: /^Übersicht ?Waiting/ }).waitFor();
  await page.keyboard.press("Enter");

  await page.waitForURL(/projects/);
  expect(page.url()).toContain(id);
});
