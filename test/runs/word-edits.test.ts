import { createHash } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportOutput } from "../../src/studio/export-output.ts";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { chartText, fenced } from "../support/charts.ts";
import { testSettings } from "../support/contexts.ts";
import { edited, partsOf, SHORT_DECK } from "../support/decks.ts";
import { installed } from "../support/installed.ts";
import { calls, says } from "../support/model-server.ts";
import { oneStep, studioWith } from "../support/studio.ts";
import { byTask, plannedStep, post, writes } from "./scripts.ts";

const POST = "# Ferries\n\nThe first boat leaves at six.\n\nDogs ride free.\n";
const BODY = "word/document.xml";
const follow_up = says({ steps: [plannedStep("change", { revises: "d1", skills: ["files.edit"] })] });

async function made(path, part, request, turns) {
  const studio = await studioWith(byTask({ follow_up, ...turns }));
  const { id, status } = await studio.run(request);
  expect(status).toBe("done");
  const onDisk = (name = path) => join(studio.files.workingCopy(id), name);
  return {
    studio,
    id,
    read: (name) => readFile(onDisk(name)),
    write: (bytes) => writeFile(onDisk(), bytes),
    /** Changes the built file as Office would, and returns its new bytes. */
    async save(from, to) {
      const bytes = Buffer.from(edited(await readFile(onDisk()), { [part]: (xml) => xml.replace(from, to) }));
      await writeFile(onDisk(), bytes);
      return bytes;
    },
    recheck: () => studio.settle(studio.projects.recheck(id)),
    revise: () => studio.settle(studio.projects.revise(id, { text: "Change it." })),
    settle: (keep) => studio.settle(studio.projects.settle(id, { path, keep })),
    verifies: async () =>
      (
        await verifyHandOver((await studio.handOverTo({ id })).root, {
          settings: testSettings(),
          approve: async () => false,
        })
      ).accepted,
  };
}

const exported = () =>
  made("post.docx", BODY, oneStep(post({ exports: ["docx"], terms: ["boat"], maxRepairs: 0 })), {
    draft: [writes("post.md", POST)],
    change: [calls("files_edit", { path: "post.md", find: "Dogs", replace: "Bikes" })],
  });

test("a word changed in Word is kept, carried into the Markdown, and said in the receipt", async () => {
  const user = await exported();
  await user.save("six", "seven");
  await user.recheck();
  const saved = await user.save("free", "cheaply");

  const project = await user.recheck();

  expect(project).toMatchObject({ status: "done", acceptedRevision: 3, editedPaths: [] });
  expect(project.notes).toContainEqual(expect.stringContaining("post.docx was edited by hand"));
  expect(await user.read()).toEqual(saved);
  expect(String(await user.read("post.md"))).toBe(POST.replace("six", "seven").replace("free", "cheaply"));
  expect(await user.verifies()).toBe(true);
});

test.runIf(installed.browser)("the PDF of a Word export is that of its Markdown, until the user edits it", async () => {
  const user = await exported();
  const pdfOf = (path) => exportOutput(user.studio, user.id, { path, to: "pdf" }, AbortSignal.timeout(60_000));
  const chart = fenced(chartText([], "Boat;Seats", "Early;40", "Late;60"));
  await user.studio.settle(user.studio.projects.edit(user.id, { path: "post.md", content: `${POST}\n${chart}\n` }));

  expect(await pdfOf("post.docx")).toEqual(await pdfOf("post.md"));

  await user.save("six", "seven");
  await user.recheck();
  expect((await pdfOf("post.docx")).notes.join()).toContain("chart");
});

test("an edit in Word is held to the contract", async () => {
  const user = await exported();
  const saved = await user.save("boat", "ship");

  expect(await user.recheck()).toMatchObject({ status: "failed", acceptedRevision: 1, conflicts: [] });
  expect(await user.read()).toEqual(saved);
});

test("a follow-up builds the Word file again with both changes, and the user's own is kept until they choose", async () => {
  const user = await exported();
  const saved = await user.save("six", "seven");

  const project = await user.revise();

  expect(project).toMatchObject({ status: "failed", conflicts: [{ path: "post.docx", otherPath: "post.yours.docx" }] });
  expect(await user.read("post.yours.docx")).toEqual(saved);
  expect(partsOf(await user.read())[BODY]).toMatch(/seven.*Bikes/s);
  expect((await user.settle("current")).status).toBe("done");
});

test("the user can keep their own Word file in place of the new one, and the receipt says that the two may differ", async () => {
  const user = await exported();
  const saved = await user.save("six", "seven");
  await user.revise();

  const project = await user.settle("other");

  expect(project).toMatchObject({
    status: "done",
    notes: expect.arrayContaining([expect.stringContaining("may differ")]),
  });
  expect(await user.read()).toEqual(saved);
  expect(await user.verifies()).toBe(true);
});

test("a Word file that cannot be read is kept as a conflict, and not accepted", async () => {
  const user = await exported();
  await user.write("Not a Word file.");

  const project = await user.recheck();

  expect(project).toMatchObject({
    status: "failed",
    conflicts: [{ problem: expect.stringContaining("could be carried") }],
  });
  expect(String(await user.read("post.yours.docx"))).toBe("Not a Word file.");
});

function built() {
  const builds = calls("deck_build", { source: "deck.md", purpose: "final" });
  const request = oneStep(
    { kind: "deck", visionReview: false, maxRepairs: 0 },
    { skills: ["files.write", "deck.build"] },
  );
  return made("deck.pptx", "ppt/slides/slide2.xml", request, {
    draft: [writes("deck.md", SHORT_DECK), builds],
    change: [calls("files_edit", { path: "deck.md", find: "closed", replace: "shut" }), builds],
  });
}

test.runIf(installed.office)("a deck edited in PowerPoint is checked and handed over as it was saved", async () => {
  const user = await built();
  const saved = await user.save("Boarding", "Loading");

  expect(await user.recheck()).toMatchObject({ status: "done", acceptedRevision: 2 });
  expect(await user.read()).toEqual(saved);
  expect(String(await user.read("deck.md"))).toContain("Loading takes too long");

  expect((await user.revise()).conflicts).toMatchObject([{ otherPath: "deck.yours.pptx" }]);
  expect(await user.read("deck.yours.pptx")).toEqual(saved);
});

test.runIf(installed.office)("a deck is not held to a theme that the user never chose, once they edit it", async () => {
  const user = await built();
  const recolour = (xml) => xml.replace(/(<a:accent6><a:srgbClr val=")\w+/, "$1123456");
  await user.write(edited(await user.read(), { "ppt/theme/theme1.xml": recolour }));

  expect(await user.recheck()).toMatchObject({ status: "done", acceptedRevision: 2 });
});

test("a Word file that stayed open during a follow-up does not undo it", async () => {
  const user = await exported();
  const held = await user.read();
  await user.revise();
  await user.write(held);
  await user.save("six", "seven");

  expect((await user.recheck()).conflicts).toMatchObject([{ otherPath: "post.yours.docx" }]);
  expect(String(await user.read("post.md"))).toBe(POST.replace("six", "seven").replace("Dogs", "Bikes"));
});

test("a link that leads elsewhere after an edit in Word is not accepted unseen", async () => {
  const user = await exported();
  const link =
    '<Relationship Id="x" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/hyperlink" Target="https://example.org/study" TargetMode="External"/>';
  await user.write(
    edited(await user.read(), { "word/_rels/document.xml.rels": (xml) => xml.replace("</Rel", `${link}</Rel`) }),
  );

  expect((await user.recheck()).conflicts).toMatchObject([
    { problem: expect.stringContaining("a link to https://example.org/study") },
  ]);
});

test("a Word file of the user's own is not built over", async () => {
  const studio = await studioWith(says("Done."));
  const { id } = await studio.run(oneStep(post({ exports: ["docx"], maxRepairs: 0 })));
  const onDisk = (name) => join(studio.files.workingCopy(id), name);
  await writeFile(onDisk("post.md"), POST);
  await writeFile(onDisk("post.docx"), "My own.");

  expect((await studio.settle(studio.projects.recheck(id))).conflicts).toMatchObject([{ path: "post.docx" }]);
  expect(await readFile(onDisk("post.yours.docx"), "utf8")).toBe("My own.");
});

test.runIf(installed.office)(
  "a deck comes back when it is removed, and stays accepted when it cannot be rendered again",
  async () => {
    const user = await built();
    await rm(join(user.studio.files.workingCopy(user.id), "deck.pptx"));
    expect(await user.recheck()).toMatchObject({ status: "done", acceptedRevision: 2 });
    expect((await user.read()).length).toBeGreaterThan(0);

    await rm(
      join(
        (await user.studio.files.records(user.id)).root,
        "decks",
        createHash("sha256")
          .update(await user.read())
          .digest("hex"),
      ),
      { recursive: true },
    );
    user.studio.settings.sofficePath = "/no/such/soffice";

    expect(await user.recheck()).toMatchObject({ status: "failed", acceptedRevision: 2 });
  },
);
