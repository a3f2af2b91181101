import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { installed } from "../support/installed.ts";
import { startModel } from "../support/model-server.ts";
import { BY_REGION, NEXT_SALES, REPORT, reportRequest, rewriting, SALES, scriptOf } from "../support/refreshing.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();

test.runIf(installed.browser)("new files are attached from the menu, and the page tells what changed", async () => {
  const model = await startModel(
    scriptOf(REPORT, [BY_REGION], { rewrites: rewriting(["ahead by −", "behind, down "]) }),
  );
  const { page, studio, open, press } = await visit({ model });
  const { id } = await studio.uploads.add("sales.csv", Readable.from([Buffer.from(SALES)]));
  await open({ ...reportRequest(), attachments: [id] });
  const dialog = page.getByRole("dialog");
  async function refreshWith(text) {
    await dialog
      .locator("input[type=file]")
      .setInputFiles({ name: "sales.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
    await press("Refresh");
  }

  await press("More actions");
  await page.getByRole("menuitem", { name: "Refresh with new files" }).click();
  await refreshWith(SALES);
  await dialog.getByText("sales.csv is unchanged").waitFor();
  await refreshWith(NEXT_SALES.replace("Units", "Pieces"));
  await dialog.getByText("has no column “Units”").waitFor();
  expect(await barriersOn(page)).toEqual([]);
  await dialog.getByLabel("Renamed").fill("Units=Pieces");
  await press("Refresh");

  await page.getByRole("list", { name: "Rewritten by a model" }).getByText("North was behind, down 25.2%.").waitFor();
  expect(await page.getByRole("list", { name: "Figures recomputed by code" }).innerText()).toMatch(
    /€48,213 → €45,900\s+North sold €45,900 .*\s+sales\.csv, row North, column Revenue/,
  );
  expect(await barriersOn(page)).toEqual([]);
});
