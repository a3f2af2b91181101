import { describe, expect, test } from "vitest";
import { byTask, writes } from "../runs/scripts.ts";
import { STALL } from "../support/built-workbooks.ts";
import { installed } from "../support/installed.ts";
import { calls, startModel } from "../support/model-server.ts";
import { oneStep } from "../support/studio.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();

describe.runIf(installed.browser)("a workbook on the page", () => {
  test("shows a cell's formula by pointer and by key, all formulas at once, its chart and its other sheets", async () => {
    const draft = [writes("model.md", STALL), calls("workbook_build", { source: "model.md" })];
    const { page, stage, press, open } = await visit({ model: await startModel(byTask({ draft })) });
    await open({
      ...oneStep({ kind: "workbook", path: "model.xlsx" }, { skills: ["files.write", "workbook.build"] }),
      brief: "Plan three years of my market stall. I sell 2,000 jars a year at €4.50.",
    });
    const contents = stage.getByRole("status", { name: "Contents of the cell" });

    await stage.getByRole("gridcell", { name: "€9,900" }).click();
    expect(await contents.textContent()).toBe("=D6*price");
    await page.keyboard.press("ArrowRight");
    expect(await contents.textContent()).toBe("=E6*price");
    await stage.getByRole("img", { name: /Revenue/ }).waitFor();
    expect(await barriersOn(page)).toEqual([]);

    await press("Formulas");
    await stage.getByRole("gridcell", { name: "=C6*price" }).waitFor();
    await press("Inputs");
    await stage.getByRole("gridcell", { name: "10%", exact: true }).click();
    expect(await contents.textContent()).toBe("0.1");
  });
});
