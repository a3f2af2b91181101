import { describe, expect, test } from "vitest";
import { installed } from "../support/installed.ts";
import { stalls, startModel } from "../support/model-server.ts";
import { postRequest, writerOf } from "../support/writer.ts";
import { editorIn, LONG_POST, reviserOf } from "./editing.ts";
import { useBrowser } from "./visitor.ts";

const visit = useBrowser();

/** The last part of the address of each request that changes something. */
function actionsOf(page) {
  const actions = [];
  page.on("request", (request) => request.method() !== "GET" && actions.push(request.url().split("/").at(-1)));
  return actions;
}

/** Twice before the page can be drawn again. */
const clickTwice = (page, name) =>
  page.getByRole("button", { name, exact: true }).evaluate((button) => {
    button.click();
    button.click();
  });

describe.runIf(installed.browser)("an action that is asked for twice", () => {
  test("is sent once, be it a follow-up, an edit or a restore", async () => {
    const { model, release } = await reviserOf(LONG_POST, "rare", "brief");
    release();
    const { page, open, stage } = await visit({ model });
    const { id } = await open(postRequest());
    const actions = actionsOf(page);
    const editor = editorIn(page);

    await page.getByLabel("Follow-up", { exact: true }).fill("Meetings are brief.");
    await clickTwice(page, "Revise");
    await stage.getByRole("region", { name: "post.md" }).getByText("Meetings are brief.").waitFor();

    await editor.open(id);
    await editor.append("Owners", " Ask them.");
    await editor.field.evaluate((field) => {
      const keys = { key: "Enter", bubbles: true, [/Mac/.test(navigator.platform) ? "metaKey" : "ctrlKey"]: true };
      for (const _ of [1, 2]) field.dispatchEvent(new KeyboardEvent("keydown", keys));
    });
    await stage.getByRole("region", { name: "post.md" }).getByText("Ask them.").waitFor();

    await stage.getByRole("link", { name: "Revisions" }).click();
    await clickTwice(page, "Restore revision 1");
    await stage.getByRole("region", { name: "post.md" }).getByText("Meetings are rare.").waitFor();

    expect(actions).toEqual(["revisions", "edits", "restore"]);
  });

  test("starts one project from Home", async () => {
    const { page, reaches } = await visit({ model: await writerOf() });
    await page.goto("/");
    await page.getByLabel("Brief", { exact: true }).fill("A post on small teams.");
    const actions = actionsOf(page);

    await clickTwice(page, "Start");

    await reaches(/./);
    expect(actions).toEqual(["projects"]);
  });

  test("does not resume a run with the second half of a double click on Stop", async () => {
    const { page, studio, press, reaches } = await visit({ model: await startModel(() => stalls()) });
    const { id } = await studio.projects.create(postRequest());
    await page.goto(`/projects/${id}`);
    const actions = actionsOf(page);

    await press("Stop");
    await reaches("Stopped");
    await page.getByRole("button", { name: "Resume" }).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });

    await page.reload();
    await reaches("Stopped");
    expect(actions).toEqual(["stop"]);
  });
});
