import { expect, test } from "vitest";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { STALL } from "../support/built-workbooks.ts";
import { testSettings } from "../support/contexts.ts";
import { calls, says } from "../support/model-server.ts";
import { generatorOf, studioWith } from "../support/studio.ts";
import { byTask, plannedStep, writes } from "./scripts.ts";

const build = calls("workbook_build", { source: "model.md" });
const note = (revenue, address = "attachment:model.xlsx#Plan!C7") =>
  writes("note.md", `# Outlook\n\nRevenue starts at ${revenue}.[^a]\n\n[^a]: [The model](${address})\n`);
const failures = ({ checks }) =>
  checks.filter(({ state, required }) => required && state === "failed").map(({ id, target }) => `${id} ${target}`);

async function made(turns, { files = {}, maxRepairs = 0 } = {}) {
  const studio = await studioWith(byTask({ model: [writes("model.md", STALL), build], ...turns }));
  const upload = (some) => Promise.all(Object.entries(some).map(([name, content]) => studio.upload(name, content)));
  const project = await studio.run({
    ...generatorOf(
      {
        key: "model",
        skills: ["files.write", "workbook.build"],
        contract: { kind: "workbook", path: "model.xlsx", maxRepairs: 0 },
      },
      { key: "note", dependsOn: ["model"], contract: { kind: "document", path: "note.md", maxRepairs } },
    ),
    brief: "Plan three years of my market stall. I sell 2,000 jars a year at €4.50.",
    attachments: await upload(files),
  });
  return { studio, project, upload };
}

test("a note cites the workbook's cell by its mark, and the hand-over proves it from the workbook alone", async () => {
  const citing = ({ last }) => {
    const [, mark] = /Revenue \|.*\[\^(\w+)\]/.exec(last);
    return writes("note.md", `# Outlook\n\nRevenue reaches €10,890.[^${mark}E]\n`);
  };
  const { studio, project } = await made({ note: [calls("sources_read", { address: "model.xlsx#Plan" }), citing] });

  expect(project.status).toBe("done");
  const { entries } = await studio.ledgers.get(project.id, { path: "note.md" });
  expect(entries).toMatchObject([{ origin: { kind: "cell", address: "attachment:model.xlsx#Plan!E7" } }]);
  const { root } = await studio.handOverTo(project);
  const { checks } = await verifyHandOver(root, { settings: testSettings(), approve: async () => false });
  expect(checks).toContainEqual(
    expect.objectContaining({ id: "document.figures", target: "note.md", state: "passed" }),
  );
});

test("a figure that is not the cell's, or has no citation, is rejected", async () => {
  const wrong = await made({ note: [note("€9,900")] });
  const uncited = await made({ note: [writes("note.md", "# Outlook\n\nRevenue starts at €9,300.\n")] });

  expect(failures(wrong.project)).toEqual(["document.figures note.md"]);
  expect(failures(uncited.project)).toEqual(["document.untraced-figures note.md"]);
});

test("a workbook cannot cite itself", async () => {
  const circular = `${STALL.replace("€4.50 | € a jar | Brief", "€4.70[^a] | € a jar | ")}\n[^a]: [Model](attachment:model.xlsx#Inputs!B6)\n`;
  const { project } = await made({ model: [writes("model.md", circular), build] });

  expect(failures(project)).toContain("document.sources-fetched model.xlsx");
});

test("when a follow-up changes the workbook, the note that cites it is mended, and the old revision keeps its own", async () => {
  const { studio, project } = await made(
    {
      note: [note("€9,000")],
      follow_up: says({ steps: [plannedStep("change", { revises: "d1", skills: [] })] }),
      change: [calls("files_edit", { path: "model.md", find: "€4.50", replace: "€5.00" }), build],
      "Repair: note": [note("€10,000")],
    },
    { maxRepairs: 1 },
  );

  const revised = await studio.settle(studio.projects.revise(project.id, { text: "Raise the price to €5.00." }));

  expect(revised.status).toBe("done");
  const figures = async (revision) => (await studio.ledgers.get(project.id, { path: "note.md", revision })).entries;
  expect(await figures(1)).toMatchObject([{ text: "€9,000", state: "traced" }]);
  expect(await figures(2)).toMatchObject([{ text: "€10,000", state: "traced" }]);
});

test("a refresh of the workbook's data reaches the note too", async () => {
  const cited = `${STALL.replace("€4.50 | € a jar | Brief", "€5.25[^a] | € a jar | ")}\n[^a]: [till](attachment:till.csv#B2)\n`;
  const till = (price) => ({ "till.csv": `Product,Price\nHoney,${price}\n` });
  const { studio, project, upload } = await made(
    { model: [writes("model.md", cited), build], note: [note("€10,500")], "Repair: note": [note("€13,500")] },
    { files: till("5.25"), maxRepairs: 1 },
  );

  const attachments = await upload(till("6.75"));
  const refreshed = await studio.settle(studio.projects.refresh(project.id, { attachments }));

  expect([project.status, refreshed.status]).toEqual(["done", "done"]);
  expect((await studio.ledgers.get(project.id, { path: "note.md" })).entries).toMatchObject([{ text: "€13,500" }]);
});
