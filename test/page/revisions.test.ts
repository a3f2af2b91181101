import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gate } from "../runs/scripts.ts";
import { installed } from "../support/installed.ts";
import { calls, says, startModel } from "../support/model-server.ts";
import { POST, postRequest } from "../support/writer.ts";
import { barriersOn, downloaded, useBrowser } from "./visitor.ts";

const visit = useBrowser();
const write = calls("files_write", { path: "post.md", content: POST });
const rowOf = (page, number) => page.locator("li.revision", { hasText: new RegExp(`^Revision ${number}`) });

async function stoppedHalfway() {
  const held = gate(says("Written."));
  const server = await visit({ model: await startModel(({ turn }) => (turn === 0 ? write : held())) });
  const { id } = await server.studio.projects.create(postRequest());
  await held.reached;
  await server.studio.projects.stop(id);
  held.open();
  return { ...server, id };
}

describe.runIf(installed.browser)("the list of revisions", () => {
  test("tells edits that were never checked from a stop, and resumed work from a new request", async () => {
    const { id, page, studio, stage, reaches } = await stoppedHalfway();
    writeFileSync(join(studio.files.workingCopy(id), "notes.md"), "# Notes\n");
    await studio.projects.resume(id);
    await studio.projects.settled(id);

    await page.goto(`/projects/${id}?tab=revisions`);

    await expect.poll(() => rowOf(page, 1).innerText()).toMatch(/Stopped.*\nA post on small teams\./s);
    expect(await rowOf(page, 2).innerText()).toMatch(/Not checked.*Edited notes\.md by hand\./s);
    expect(await rowOf(page, 3).innerText()).toMatch(/Done.*Resumed: A post on small teams\./s);
    expect(await barriersOn(page)).toEqual([]);
    await rowOf(page, 2).getByRole("link").click();
    await reaches("Not checked");
    await stage.getByText("The next revision goes on from them.").waitFor();
  });

  test("does not call an edit failed for the tasks that it leaves to be done", async () => {
    const { id, page, studio, stage, reaches, press } = await stoppedHalfway();
    await studio.projects.edit(id, { path: "post.md", content: `${POST}\nThey also rest.\n` });
    await studio.projects.settled(id);

    await page.goto(`/projects/${id}`);

    await reaches("Unfinished · 1 of 2 tasks");
    await stage.getByText("Your edit is saved, but the work is not finished.").waitFor();
    expect(await page.getByRole("region", { name: "Receipt" }).innerText()).toMatch(/Tasks finished\s+1 of 2/);
    await stage.getByRole("link", { name: "Revisions" }).click();
    await rowOf(page, 2).getByText("Unfinished").waitFor();
    await press("Resume");
    await rowOf(page, 3).getByText("Resumed: A post on small teams.").waitFor();
  });

  test("keeps a revision accepted when its recheck was stopped, also once a later one is accepted", async () => {
    const held = gate(says("Written."));
    const turns = [write, says("Written.")];
    const model = await startModel(() => turns.shift() ?? held());
    const { page, run, studio, press } = await visit({ model, env: { HANDOVER_CONCURRENCY: "1" } });
    const { id } = await run({ ...postRequest(), title: "Teams" });
    // Another project takes the only worker, so the recheck cannot end before it is stopped.
    await studio.projects.create(postRequest());
    await held.reached;
    await studio.projects.recheck(id);
    await studio.projects.stop(id);
    held.open();
    expect(await studio.projects.settled(id)).toMatchObject({ status: "stopped", accepted: true });
    await studio.projects.edit(id, { path: "post.md", content: `${POST}\nThey also rest.\n` });
    expect(await studio.projects.settled(id)).toMatchObject({ acceptedRevision: 2 });

    await page.goto(`/projects/${id}?tab=revisions`);
    expect((await downloaded(page, () => press("Download revision 1 (accepted)"))).name).toBe("handover-teams.zip");
    expect(await rowOf(page, 1).innerText()).toMatch(/Stopped\s+Accepted/i);
    expect(await rowOf(page, 2).innerText()).toMatch(/Done\s+Hand-over/i);
    await rowOf(page, 1).getByRole("link").click();
    await page.getByText("This is revision 1 of 2.").waitFor();
    expect((await downloaded(page, () => press("Download"))).name).toBe("handover-teams.zip");
  });
});
