import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { installed } from "../support/installed.ts";
import { POST, postRequest, writerOf } from "../support/writer.ts";
import { barriersOn, downloaded, useBrowser } from "./visitor.ts";

const visit = useBrowser();

describe.runIf(installed.browser)("what was not accepted", () => {
  test("is marked as a draft in every list and viewer, and counted as in the receipt", async () => {
    const { page, open, stage, reaches, get } = await visit({ model: await writerOf() });
    const { id } = await open(postRequest({ length: { min: 100 }, exports: ["docx"] }));
    const outputs = page.getByRole("region", { name: "Outputs" });

    await reaches(/^Failed/);
    const receipt = strFromU8(unzipSync((await get(`/api/files/project/${id}.zip`)).rawPayload)["RECEIPT.md"]);
    const [tally, total] = /\d+ of (\d+) checks passed, 1 failed/.exec(receipt);
    await reaches(`Failed · 1 of ${total} checks`);
    await page.getByRole("region", { name: "Checks" }).getByText(tally).waitFor();
    await outputs.getByRole("link", { name: /post\.docx.*built from post\.md.*Draft/ }).waitFor();
    await outputs.getByRole("link", { name: /^post\.md.*Draft/ }).click();
    await stage.getByText("This has not been accepted").waitFor();
    await page.goto("/files");
    await page.getByRole("button", { name: /^post\.md.*Draft/ }).waitFor();
  });

  test("downloads as a draft of its revision, beside the offer of the last accepted one", async () => {
    const { page, run, studio, stage, press } = await visit({ model: await writerOf() });
    const { id } = await run({ ...postRequest({ length: { min: 10 } }), title: "Teams" });
    await studio.projects.edit(id, { path: "post.md", content: "Too short." });
    await studio.projects.settled(id);
    const choose = (name) => downloaded(page, () => page.getByRole("menuitem", { name }).click());
    const contentsOf = ({ name, bytes }) => [name, strFromU8(unzipSync(bytes)["post.md"])];
    await page.goto(`/projects/${id}?output=post.md`);

    const accepted = await downloaded(page, () => press("Download revision 1 (accepted)"));
    await press("More actions");
    const draft = await choose("Download revision 2 (draft)");
    await stage.getByRole("button", { name: "Download draft" }).click();
    const word = await choose("Word document");

    expect(contentsOf(accepted)).toEqual(["handover-teams.zip", POST]);
    expect(contentsOf(draft)).toEqual(["handover-teams.DRAFT.zip", "Too short."]);
    expect(word.name).toBe("post.DRAFT.docx");
    await page.setViewportSize({ width: 390, height: 800 });
    expect(await barriersOn(page)).toEqual([]);

    await studio.projects.edit(id, { path: "post.md", content: `${POST}\nThey also rest.\n` });
    await studio.projects.settled(id);
    await page.goto(`/projects/${id}?tab=revisions`);
    expect((await downloaded(page, () => press("Download revision 1 (accepted)"))).name).toBe("handover-teams.zip");
    await page.goto(`/projects/${id}?revision=2`);
    expect((await downloaded(page, () => press("Download draft"))).name).toBe("handover-teams.DRAFT.zip");
    await page.goto(`/projects/${id}?revision=1`);
    expect(contentsOf(await downloaded(page, () => press("Download")))).toEqual(["handover-teams.zip", POST]);
  });
});
