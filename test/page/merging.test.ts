import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { installed } from "../support/installed.ts";
import { calls, says, startModel } from "../support/model-server.ts";
import { postRequest, writerOf } from "../support/writer.ts";
import { editorIn, LONG_POST, reviserOf, savedPost } from "./editing.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();
const isSaved = (page) => page.getByText(/Your edit of post.md is saved/).waitFor();

const putOutOfSight = (page) =>
  page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });

describe.runIf(installed.browser)("no edit is lost", () => {
  test("when one document is changed at once on the disk, in two tabs and by a follow-up", async () => {
    const { model, release } = await reviserOf(LONG_POST, "Owners are known.", "Owners are known. By follow-up.");
    const server = await visit({ model });
    const { page, run, press, reaches, studio, settings } = server;
    const { id } = await run(postRequest());
    const tabs = [page, await page.context().newPage()];
    const [first, second] = tabs.map(editorIn);
    await first.open(id);
    await first.append("Reviews", " In one tab.");
    await second.open(id);
    await second.append("Releases", " In another.");

    await page.getByLabel("Follow-up", { exact: true }).fill("Say more about owners.");
    await press("Revise");
    await reaches("Running");
    const onDisk = join(settings.current().home, "projects", id, "post.md");
    writeFileSync(onDisk, LONG_POST.replace("rare.", "rare. On the disk."));
    await page.getByRole("link", { name: "Back to the edit" }).click();
    for (const editor of [first, second]) await editor.save();
    for (const tab of tabs) await tab.getByText("will be saved when this run has ended").waitFor();
    expect(await barriersOn(page)).toEqual([]);
    await tabs[1].reload();
    await tabs[1].getByRole("button", { name: "Waiting to save" }).waitFor();
    await putOutOfSight(tabs[1]);

    release();
    await Promise.all(tabs.map(isSaved));

    const project = await studio.projects.settled(id);
    expect(project).toMatchObject({ status: "done", acceptedRevision: project.revision, conflicts: [] });
    const all = LONG_POST.replace("short.", "short. In one tab.")
      .replace("daily.", "daily. In another.")
      .replace("rare.", "rare. On the disk.")
      .replace("known.", "known. By follow-up.");
    expect(await savedPost(server, id)).toBe(all);
    expect(readFileSync(onDisk, "utf8")).toBe(all);
  });

  test("when another tab saves first: each keeps its own text over a reload, and the two are merged", async () => {
    const server = await visit({ model: await writerOf({ "post.md": LONG_POST }) });
    const { page, run } = server;
    const { id } = await run(postRequest());
    const other = await page.context().newPage();
    const [mine, theirs] = [page, other].map(editorIn);
    await mine.open(id);
    await mine.append("Reviews", " Mine.");
    await theirs.open(id);
    await theirs.append("Owners", " Theirs.");
    await Promise.all([page.reload(), other.reload()]);
    await expect.poll(theirs.text).toBe(LONG_POST.replace("known.", "known. Theirs."));

    await theirs.save();
    await page.getByText("post.md has changed since you began").waitFor();
    expect(await mine.text()).toBe(LONG_POST.replace("short.", "short. Mine."));
    expect(await page.getByText("Another tab left").count()).toBe(0);
    await mine.save();

    await isSaved(page);
    expect(await savedPost(server, id)).toBe(
      LONG_POST.replace("short.", "short. Mine.").replace("known.", "known. Theirs."),
    );
  });

  test("when the studio says that another change was quicker, or cannot be reached", async () => {
    const server = await visit({ model: await writerOf({ "post.md": LONG_POST }) });
    const { page, run } = server;
    const { id } = await run(postRequest());
    const editor = editorIn(page);
    await editor.open(id);
    await editor.append("Reviews", " Mine.");

    await page.route("**/edits", (route) => route.abort(), { times: 1 });
    await editor.save();
    await page.getByRole("alert").getByText("The studio did not answer.").waitFor();
    for (const code of ["still-running", "changed-meanwhile"]) {
      const json = { code, problem: "Not now.", fix: "Wait." };
      await page.route("**/edits", (route) => route.fulfill({ status: 409, json }), { times: 1 });
    }
    await editor.save();

    await isSaved(page);
    expect(await savedPost(server, id)).toBe(LONG_POST.replace("short.", "short. Mine."));
  });

  test("when its tab is closed: the next tab finds it", async () => {
    const { page, run, press, stage } = await visit({
      model: await writerOf({ "post.md": LONG_POST }),
    });
    const { id } = await run(postRequest());
    const closed = await page.context().newPage();
    await editorIn(closed).open(id);
    await editorIn(closed).append("Reviews", " Left behind.");
    await closed.close();

    await page.goto(`/projects/${id}`);
    await page.getByText("Another tab left an unsaved edit of post.md").waitFor();
    expect(await barriersOn(page)).toEqual([]);
    await press("Open it");

    await expect.poll(editorIn(page).text).toContain("Reviews are short. Left behind.");
    page.once("dialog", (question) => question.dismiss());
    await press("Discard");
    expect(await editorIn(page).text()).toContain("Left behind.");
    expect(await stage.getByRole("button", { name: /^Save as: / }).count()).toBe(0);
    page.once("dialog", (question) => question.accept());
    await press("Discard");
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("Left behind");
  });

  test("when a resumed run rewrites the very revision that is being edited", async () => {
    const repaired = LONG_POST.replace("known.", "known by submarine.");
    let content = LONG_POST;
    const model = await startModel(({ turn }) =>
      turn ? says("Done.") : calls("files_write", { path: "post.md", content }),
    );
    const server = await visit({ model });
    const { page, run, press, reaches } = server;
    const { id } = await run(postRequest({ terms: ["submarine"] }));
    const editor = editorIn(page);
    await editor.open(id);
    await editor.append("Reviews", " Mine.");

    content = repaired;
    await press("Resume");
    await reaches("Done");
    await editor.save();

    await isSaved(page);
    expect(await savedPost(server, id)).toBe(repaired.replace("short.", "short. Mine."));
  });
});
