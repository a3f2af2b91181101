import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { installed } from "../support/installed.ts";
import { postRequest, writerOf } from "../support/writer.ts";
import { editorIn, LONG_POST, reviserOf, savedPost } from "./editing.ts";
import { barriersOn, downloaded, useBrowser } from "./visitor.ts";

const visit = useBrowser();
const THEIRS = LONG_POST.replace("rare.", "rare. Theirs.");

/** A project's page after an edit on it has met another in the same line. */
async function inConflict(options = {}) {
  const server = await visit({ model: await writerOf({ "post.md": LONG_POST }), ...options });
  const { id } = await server.run(postRequest());
  const editor = editorIn(server.page);
  await editor.open(id);
  await editor.append("Meetings", " Mine.");
  await server.call("POST", `/api/studio/projects/${id}/edits`, { path: "post.md", content: THEIRS });
  await editor.save();
  const side = (name) => server.stage.getByRole("textbox", { name: `${name}: post.md` });
  await side("Current").waitFor();
  return { ...server, id, side };
}

async function combine(page, words) {
  await page.getByRole("button", { name: "Combine by hand" }).click();
  await page.getByRole("textbox", { name: "Combined: post.md" }).and(page.locator(":focus")).waitFor();
  await page.keyboard.press("End");
  await page.keyboard.type(words);
}

describe.runIf(installed.browser)("a conflict", () => {
  test.each([
    ["Keep the current", "Theirs.", { colorScheme: "light", viewport: { width: 1280, height: 800 } }],
    ["Keep yours", "Mine.", { colorScheme: "dark", viewport: { width: 390, height: 800 } }],
  ])("shows both texts with their differences, and is settled by %s", async (choice, kept, options) => {
    const server = await inConflict(options);
    const { page, id, side, press, reaches } = server;

    expect(await barriersOn(page)).toEqual([]);
    expect(await side("Current").locator(".cm-changedText").allInnerTexts()).toEqual(["Theirs"]);
    expect(await side("Yours").locator(".cm-changedText").allInnerTexts()).toEqual(["Mine"]);
    const [current, yours] = [await side("Current").boundingBox(), await side("Yours").boundingBox()];
    expect(yours.y > current.y + current.height).toBe(options.viewport.width === 390);
    expect(current.height).toBeLessThan(300);
    await press(choice);

    await reaches("Done");
    expect(await savedPost(server, id)).toBe(LONG_POST.replace("rare.", `rare. ${kept}`));
  });

  test("is announced by the save that made it", async () => {
    const { page } = await inConflict();

    await page.getByText("Your edit of post.md is kept, and there is a conflict").waitFor();
    expect(await page.getByText("is saved, in revision").count()).toBe(0);
  });

  test("is named on the slip, and the main action leads to it from any other tab", async () => {
    const { page, stage, side } = await inConflict();
    const slip = page.getByRole("region", { name: "Receipt" });

    await slip
      .getByRole("link", { name: /conflict/ })
      .getByRole("img", { name: "Failed" })
      .waitFor();
    await stage.getByRole("link", { name: "Revisions" }).click();
    await side("Current").waitFor({ state: "detached" });
    expect(await page.getByRole("button", { name: "Resume" }).count()).toBe(0);
    await page.getByRole("link", { name: "Settle", exact: true }).click();

    await side("Current").waitFor();
  });

  test("that was waived does not stand in the way of resuming a later run", async () => {
    const { model, release } = await reviserOf(LONG_POST, "known.", "known by name.");
    const { id, studio, press, reaches } = await inConflict({ model });
    await studio.projects.waive(id, { check: "files.conflict" });
    await reaches("Done");
    await studio.projects.revise(id, { text: "Say more about owners." });
    await reaches("Running");
    await press("Stop");
    await reaches("Stopped");
    release();

    await press("Resume");

    await expect.poll(async () => (await studio.projects.get(id)).tasks[0]?.status).toBe("done");
  });

  test("is settled by a text combined by hand, which outlives a reload", async () => {
    const server = await inConflict();
    const { page, id, side, reaches } = server;

    await combine(page, " And mine.");
    await page.reload();
    await side("Combined").getByText("And").waitFor();
    expect(await barriersOn(page)).toEqual([]);
    await side("Combined").press("ControlOrMeta+Enter");

    await reaches("Done");
    expect(await savedPost(server, id)).toBe(THEIRS.replace("Theirs.", "Theirs. And mine."));
  });

  test("can be combined further in another tab, once the first is closed", async () => {
    const server = await inConflict();
    const { page, id, side, press, reaches } = server;
    const closed = await page.context().newPage();
    await closed.goto(`/projects/${id}`);
    await combine(closed, " Left behind.");
    await closed.close();

    await press("Open it");
    await side("Combined").press("ControlOrMeta+Enter");

    await reaches("Done");
    expect(await savedPost(server, id)).toBe(THEIRS.replace("Theirs.", "Theirs. Left behind."));
    expect(await page.getByText("combined by hand was not saved").count()).toBe(0);
  });

  test("that was settled elsewhere leaves the combined text to download, and out of the next conflict", async () => {
    const { page, id, side, press, call, studio } = await inConflict();
    await combine(page, " And mine.");

    await call("POST", `/api/studio/projects/${id}/conflicts`, { path: "post.md", keep: "current" });
    await studio.projects.settled(id);
    const content = LONG_POST.replace("rare.", "rare. Later.");
    await studio.projects.edit(id, { path: "post.md", content, original: LONG_POST, merge: true });

    await side("Yours").getByText("Later").waitFor();
    expect(await side("Combined").count()).toBe(0);
    const { name, bytes } = await downloaded(page, () => press("Download it"));
    expect([name, String(bytes)]).toEqual(["post.combined.md", THEIRS.replace("Theirs.", "Theirs. And mine.")]);
  });

  test("in a Word file that was changed on the disk offers each version to download", async () => {
    const { page, open, press, reaches, settings, stage } = await visit({ model: await writerOf() });
    const { id } = await open(postRequest({ exports: ["docx"] }));
    const onDisk = join(settings.current().home, "projects", id, "post.docx");
    const built = readFileSync(onDisk);
    const mine = built.subarray(0, 200);
    writeFileSync(onDisk, mine);

    await page.reload();
    const notice = page.locator(".notice", { hasText: "Checking again takes these edits in as a new revision." });
    await notice.getByRole("button", { name: "Check again" }).click();

    const yours = await downloaded(page, () => press("Download post.yours.docx"));
    expect(yours).toEqual({ name: expect.stringContaining("DRAFT"), bytes: mine });
    expect((await downloaded(page, () => press("Download post.docx"))).bytes).toEqual(built);
    expect(await stage.getByRole("button", { name: "Combine by hand" }).count()).toBe(0);
    expect(await barriersOn(page)).toEqual([]);
    await press("Keep the current");
    await reaches("Done");
  });

  test("with a change that removed the file says so, and can keep the edit", async () => {
    const server = await visit({ model: await writerOf({ "post.md": LONG_POST, "notes.md": "# Notes\n" }) });
    const { page, run, press, reaches, settings, stage, studio } = server;
    const { id } = await run(postRequest());
    const editor = editorIn(page);
    await editor.open(id);
    await editor.append("Meetings", " Mine.");
    rmSync(join(settings.current().home, "projects", id, "post.md"));
    await studio.projects.recheck(id);
    await reaches("Failed");
    await page.reload();
    await editor.save();

    await stage.getByText("The file is removed.").waitFor();
    await stage.getByRole("button", { name: "Remove the file" }).waitFor();
    expect(await barriersOn(page)).toEqual([]);
    await press("Keep the current");

    await reaches("Done");
    expect(await savedPost(server, id)).toBe(LONG_POST.replace("rare.", "rare. Mine."));
  });
});
