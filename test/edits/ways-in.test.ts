import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { backupOf, restoredStudio } from "../data/support.ts";
import { salesWorkbook } from "../support/edits/sales-workbook.ts";
import { says, startModel } from "../support/model-server.ts";
import { serverWith } from "../support/server.ts";
import { changes, edit, editingStudio, fileOf, partOf, replacing } from "./support.ts";

test("a form starts a project from one file, whose macros come back as they were", async () => {
  const bytes = salesWorkbook();
  const adding = changes({ operation: { op: "add_sheet", name: "Remarks" } });
  const { listen, studio } = await serverWith({ model: await startModel(says({ asks: [] }), adding, says("Done.")) });
  const address = `${await listen()}/api/studio/projects`;
  const post = (...names) => {
    const body = new FormData();
    body.append("brief", "Add a sheet for remarks.");
    for (const name of names) body.append("edit", new File([bytes], name));
    return fetch(address, { method: "POST", body });
  };

  expect(await (await post("a.xlsm", "b.xlsm")).json()).toMatchObject({ problem: expect.stringContaining("2 files") });
  const name = "Umsätze Q3.v2 #1.XLSM";
  const project = await studio.projects.settled((await (await post(name)).json()).id);

  expect(project).toMatchObject({ status: "done", outputs: [{ path: name }] });
  const sent = await fetch(new URL(project.outputs[0].url, address));
  const macrosOf = (file) => Object.entries(unzipSync(file)).filter(([entry]) => entry.endsWith("vbaProject.bin"));
  expect(macrosOf(bytes)).toHaveLength(1);
  expect(macrosOf(new Uint8Array(await sent.arrayBuffer()))).toEqual(macrosOf(bytes));
});

test("changes can be chosen and restored after a backup, and a refresh points to a follow-up", async () => {
  const before = await editingStudio([changes(replacing("30 days", "45 days"), replacing("unlimited", "limited"))]);
  const first = await edit(before);
  const studio = await restoredStudio(await backupOf(before), before);

  const chosen = await studio.settle(studio.projects.choose(first.id, { drop: ["c2"] }));
  expect(chosen.status).toBe("done");
  expect(partOf(await fileOf(studio, chosen, "contract.clean.docx"))).toContain("unlimited");

  const restored = await studio.settle(studio.projects.restore(first.id, 1));
  expect(restored.status).toBe("done");
  expect(await fileOf(studio, restored, "contract.docx")).toEqual(await fileOf(before, first, "contract.docx"));

  const attachments = [await studio.upload("terms.csv", "Term,Days\nPayment,60\n")];
  await expect(studio.projects.refresh(first.id, { attachments })).rejects.toMatchObject({
    fix: expect.stringContaining("handover revise"),
  });
});
