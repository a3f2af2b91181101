import { describe, expect, test } from "vitest";
import { Folder } from "../../src/store/folder.ts";
import { installed } from "../support/installed.ts";
import { skillText } from "../support/library.ts";
import { postRequest, writerOf } from "../support/writer.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();

describe.runIf(installed.browser)("the Library", () => {
  test("approves a bundle only as it was shown, and shows characters that a screen hides", async () => {
    const { page, press, studio, settings } = await visit({
      colorScheme: "dark",
      viewport: { width: 390, height: 800 },
    });
    const home = new Folder(settings.current().home);
    await home.write("skills/minutes/SKILL.md", skillText());
    await page.goto("/library");
    await page.getByRole("link", { name: /minutes.*Not approved/ }).click();
    await page.getByText("Open with the decisions.").waitFor();

    await home.write("skills/minutes/a.sh", "echo \u{E0041}<b>");
    await press("Approve 1 file");
    await page.getByText("has changed since it was read").waitFor();
    expect(await studio.library.approvedBundles()).toEqual([]);

    await page.reload();
    await page.getByText("echo ‹U+E0041›<b>").waitFor();
    expect(await barriersOn(page)).toEqual([]);
    await press("Approve 2 files");
    await page.getByRole("dialog").getByText("Approved", { exact: true }).waitFor();
    expect(await studio.library.approvedBundles()).toHaveLength(1);
    await press("Withdraw approval");
    await page.getByRole("dialog").getByText("Not approved").waitFor();
  });

  test("creates each kind from its example, keeps a refused edit on the screen, and deletes", async () => {
    const { page, press, studio } = await visit();
    await page.goto("/library");
    for (const kind of ["generator", "skill bundle", "agent"]) {
      await page.goto("/library");
      await press(`New ${kind}`);
      await press("Save");
      await page.getByRole("button", { name: "Edit" }).waitFor();
    }

    await press("Edit");
    const text = page.getByRole("textbox");
    const example = await text.inputValue();
    await text.fill(example.replace("files.edit", "files.shred"));
    await press("Save");
    await page.getByText('There is no skill "files.shred"').waitFor();
    await text.fill(
      (await text.inputValue()).replace("files.shred", "files.list").replace("house-editor", "copy-editor"),
    );
    await press("Save");
    await page.waitForURL(/id=copy-editor/);
    expect(await studio.library.agents()).toMatchObject([{ id: "copy-editor", skills: ["files.read", "files.list"] }]);

    await press("Delete");
    await page.getByText("Delete this agent?").waitFor();
    await press("Delete");
    await page.getByRole("region", { name: "Agents" }).getByText("None yet").waitFor();
    expect(await barriersOn(page)).toEqual([]);
  });

  test("takes a finished project as a generator, whose form is then on Home", async () => {
    const { page, press, open } = await visit({ model: await writerOf() });
    await open(postRequest({ terms: ["teams"] }));

    await press("More actions");
    await page.getByRole("menuitem", { name: "Save as generator" }).click();
    await page.getByLabel("Name").fill("Short post");
    await press("Add a field");
    await page.getByLabel("Ask for").fill("Keyword");
    await page.getByLabel("In place of").fill("teams");
    await press("Save");
    await press("Use it");

    await page.getByLabel("Keyword").waitFor();
    expect(page.url()).toContain("generator=short-post");
  });
});
