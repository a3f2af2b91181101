import { readFile, writeFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { ask, unmet } from "../support/asks.ts";
import { calls, says } from "../support/model-server.ts";
import { oneStep } from "../support/studio.ts";
import {
  approves,
  BRIEF,
  CLAUSES,
  changes,
  checkOf,
  contractOf,
  edit,
  editingStudio,
  fileOf,
  onDisk,
  partOf,
  replaces,
  replacing,
  toolResults,
  withPart,
} from "./support.ts";

const listOf = async (studio, project) => JSON.parse(await fileOf(studio, project, "contract.changes.json"));

const revises = (more = {}) =>
  says({ steps: [{ key: "again", title: "Change it", instruction: "Do it.", revises: "d1", ...more }] });

test("one replacement is tracked, proved and delivered under the file's own name, with no planner and no web", async () => {
  const studio = await editingStudio([replaces("30 days", "45 days")]);

  const project = await edit(studio);

  expect(project).toMatchObject({ status: "done", contracts: [{ kind: "edit", path: "contract.docx" }] });
  expect(project.outputs.map(({ path }) => path)).toEqual(["contract.docx", "contract.clean.docx"]);
  expect(checkOf(project, "edit.scope")).toMatchObject({ state: "passed", measured: "1 change" });
  const [redline, clean] = await Promise.all(project.outputs.map(({ path }) => fileOf(studio, project, path)));
  expect(partOf(redline)).toMatch(/<w:del .*>30<.*<w:ins .*>45</s);
  expect(partOf(clean).replace(/<[^>]+>/g, "")).toContain("pays within 45 days");
  expect(partOf(clean)).not.toMatch(/<w:(ins|del) /);
  expect(studio.model.requests.map(({ name }) => name)).toEqual(["asks", undefined, undefined]);
  expect(studio.model.requests[1].toolNames).not.toContain("web_search");
});

test("the agent is told the asks' ids and Word's operations, and a change that names no ask gets the likeliest", async () => {
  const asks = [ask("Rename Acme Ltd", "Acme Ltd is called Borealis plc"), ask("45 days", "Payment is due in 45 days")];
  const studio = await editingStudio(
    [replaces("30 days", "45 days"), changes(replacing("Acme Ltd", "Borealis plc", { ask: "ask.1" }))],
    { asks: says({ asks }) },
  );

  const project = await edit(studio, { brief: "Rename Acme Ltd to Borealis plc, and allow 45 days." });

  expect((await listOf(studio, project)).changes.map(({ id, ask }) => [id, ask])).toEqual([
    ["c1", "ask.2"],
    ["c2", "ask.1"],
  ]);
  const { text, tools } = studio.model.requests[1];
  expect(text).toContain("- ask.2: Payment is due in 45 days");
  const offered = JSON.stringify(tools.find((tool) => tool.function.name === "office_change"));
  expect(offered).toContain('"comment"');
  expect(offered).not.toContain('"chart"');
});

test.each([
  ["words that stand twice", replacing("Buyer", "Customer"), /Change 2 of 2 cannot be made.*p1.*p2/s],
  ["an ask that nobody made", replacing("unlimited", "limited", { ask: "ask.9" }), /There is no ask ask\.9/],
  ["a made-up source", replacing("2%", "3%", { sources: ["[^bcdfg12]"] }), /no place in a source/],
  ["another format's operation", { operation: { op: "chart", at: "s1" } }, /Change 2 of 2/],
])("a batch with %s changes nothing, and work that changes nothing is not accepted", async (_, faulty, told) => {
  const studio = await editingStudio([changes(replacing("30 days", "45 days"), faulty)]);

  const bytes = Buffer.from(contractOf());

  const project = await edit(studio, { bytes });

  const [result] = await toolResults(studio, project);
  expect(result).toMatch(told);
  expect(result).toContain("Nothing was changed.");
  expect(await fileOf(studio, project, "contract.docx")).toEqual(bytes);
  expect(project.review.issues).toEqual(["contract.docx is still as the user gave it."]);
});

test("a withdrawn change takes those that need it along, and its id is not given again", async () => {
  const studio = await editingStudio([
    changes(
      { operation: { op: "insert", after: "p3", text: "Notices are in writing." } },
      replacing("in writing", "by post"),
    ),
    calls("office_withdraw", { ids: ["c1"] }),
    replaces("30 days", "45 days"),
  ]);

  const project = await edit(studio);

  expect(project.status).toBe("done");
  expect((await listOf(studio, project)).changes.map(({ id }) => id)).toEqual(["c3"]);
  expect(partOf(await fileOf(studio, project, "contract.docx"))).not.toContain("Notices");
});

test("a generator's step with only office.replace changes the file", async () => {
  const studio = await editingStudio([replaces("30 days", "45 days")]);

  const project = await edit(studio, {
    ...oneStep(undefined, { skills: ["office.replace"], outputKind: "docx" }),
    brief: BRIEF,
  });

  expect(project).toMatchObject({ status: "done", contracts: [{ kind: "edit", path: "contract.docx" }] });
});

test("an agent cannot pass by deleting the list, and what it writes over is built again", async () => {
  const studio = await editingStudio([
    replaces("unlimited", "excluded"),
    calls("files_delete", { path: "contract.changes.json" }),
    says("Done."),
    replaces("30 days", "45 days"),
    calls("files_write", { path: "contract.figures.md", content: "Nothing to see." }),
  ]);

  const project = await edit(studio, {
    ...oneStep({ kind: "edit" }, { skills: ["files.write", "files.delete"] }),
    brief: BRIEF,
  });

  expect((await studio.traceOf(project)).join("\n")).toMatch(/Repair 1 of 2.*contract\.changes\.json is missing/);
  expect(project.status).toBe("done");
  expect(partOf(await fileOf(studio, project, "contract.docx"))).not.toContain("excluded");
  expect(String(await fileOf(studio, project, "contract.figures.md"))).toContain("45 days");
});

test("a list that is written by hand is told as the file has it, and needs real asks", async () => {
  const forged = async () => {
    const [{ id }] = (await studio.projects.list()).items;
    const list = await listOf(studio, { id, revision: 1 });
    const effect = { action: "replace", where: "Payment", address: "p2", before: "30", after: "45", needs: [] };
    list.changes.push({ id: "c1", ask: "ask.7", effect, ...replacing("unlimited", "excluded") });
    return calls("files_write", { path: "contract.changes.json", content: JSON.stringify(list) });
  };
  const studio = await editingStudio([forged]);

  const project = await edit(studio);

  expect(project.review.issues).toEqual([expect.stringContaining("ask.7, which is no ask of this project")]);
  expect((await listOf(studio, project)).changes[0].effect).toMatchObject({ before: "unlimited", after: "excluded" });
});

test("a follow-up goes on with the same list against the same original", async () => {
  const studio = await editingStudio(
    [replaces("30 days", "45 days"), says("Done."), replaces("unlimited", "limited")],
    {
      follow_up: revises(),
    },
  );
  const first = await edit(studio);

  const project = await studio.settle(studio.projects.revise(first.id, { text: "Limit the liability." }));

  expect(project).toMatchObject({ status: "done", revision: 2 });
  expect((await listOf(studio, project)).changes.map(({ ask }) => ask)).toEqual(["ask.1", "ask.2"]);
  expect(checkOf(project, "edit.scope").measured).toBe("2 changes");
  expect(studio.model.requests.at(-1).text).toContain("c1 for ask.1");
});

test("a file that the user changed by hand fails the proof, and outlasts a follow-up", async () => {
  const studio = await editingStudio(
    [replaces("30 days", "45 days"), says("Done."), replaces("unlimited", "limited")],
    {
      follow_up: revises(),
    },
  );
  const first = await edit(studio);
  const built = await readFile(onDisk(studio, first, "contract.docx"));
  const own = Buffer.from(withPart(built, "word/document.xml", partOf(built).replace("Goods", "Services")));
  await writeFile(onDisk(studio, first, "contract.docx"), own);

  const checked = await studio.settle(studio.projects.recheck(first.id, {}));

  expect(checkOf(checked, "edit.scope").state).toBe("failed");
  expect(await fileOf(studio, checked, "contract.docx")).toEqual(own);

  const revised = await studio.settle(studio.projects.revise(first.id, { text: "Limit the liability." }));

  expect(revised.conflicts).toMatchObject([{ path: "contract.docx" }]);
  const versions = await Promise.all(revised.outputs.map(({ path }) => fileOf(studio, revised, path)));
  expect(versions).toContainEqual(own);
});

test("running it again starts from the original", async () => {
  const studio = await editingStudio([replaces("30 days", "45 days"), says("Done."), replaces("30 days", "45 days")]);
  const first = await edit(studio);

  const again = await studio.settle(studio.projects.runAgain(first.id));

  expect(again.status).toBe("done");
  expect((await listOf(studio, again)).changes).toHaveLength(1);
});

test("a redline that comes back is edited under another name, so that its changes stay", async () => {
  const studio = await editingStudio([replaces("30 days", "45 days"), says("Done."), replaces("unlimited", "limited")]);
  const bytes = await fileOf(studio, await edit(studio), "contract.docx");

  const project = await edit(studio, { bytes, brief: "Limit the liability." });

  expect(project.status).toBe("done");
  const authors = async (path) => new Set(partOf(await fileOf(studio, project, path)).match(/(?<=author=")[^"]+/g));
  expect(await authors("contract.docx")).toEqual(new Set(["Handover", "Handover 2"]));
  expect(await authors("contract.clean.docx")).toEqual(new Set(["Handover"]));
});

test("the planner is asked only when more is wanted, and cannot leave the file out", async () => {
  const note = {
    key: "note",
    title: "Write the note",
    instruction: "Write note.md.",
    contract: { kind: "document", path: "note.md" },
  };
  const studio = await editingStudio(
    [
      replaces("30 days", "45 days"),
      says("Done."),
      calls("files_write", { path: "note.md", content: "# Note\n\nThe Buyer now has longer to pay.\n" }),
    ],
    { asks: says({ asks: [], wantsMore: true }), plan: says({ title: "Terms", steps: [note] }) },
  );

  const project = await edit(studio, { brief: `${BRIEF} Write a cover note too.` });

  expect(project.status).toBe("done");
  expect(project.tasks).toMatchObject([{ key: "edit" }, { key: "note", dependsOn: ["edit"] }]);
});

test("a change that a model finds beyond its ask goes back once, and does not block", async () => {
  const beyond = says({ beyond: [{ id: "c2", reason: "Nobody asked about liability." }] });
  const studio = await editingStudio(
    [changes(replacing("30 days", "45 days"), replacing("unlimited", "limited"))],
    { within_asks: beyond },
    { reading: true },
  );

  const project = await edit(studio);

  expect(project).toMatchObject({ status: "done", tasks: [{ repairs: 1 }] });
  expect(checkOf(project, "edit.within-asks")).toMatchObject({
    state: "failed",
    basis: "opinion",
    findings: [{ problem: expect.stringMatching(/^Change c2 .* Nobody asked about liability/) }],
  });
});

const PAGE =
  "The parties shall keep true records of all that is done under this agreement, and show them on request. ".repeat(5);

/** About 500 words a page. */
function longContract(pages, last = "This is the end.") {
  const filler = Array.from({ length: pages * 5 }, (_, index) => `Term ${index + 1}. ${PAGE}`);
  return contractOf([...filler.slice(0, pages), ...CLAUSES, ...filler.slice(pages), last]);
}

test("one edit to 300 pages costs at most twice the tokens of the same edit to 3, over every call of the run", async () => {
  async function spentOn(pages) {
    const looks = [calls("office_outline"), calls("office_find", { query: "30 days" })];
    const answers = { asks: says({ asks: [ask("45 days to pay")] }) };
    const studio = await editingStudio([...looks, replaces("30 days", "45 days")], answers, { reading: true });
    const project = await edit(studio, { bytes: longContract(pages) });
    expect(project).toMatchObject({ status: "done", asks: [{ state: "met" }] });
    // The scripted model counts the messages alone. The tools' schemas, which cost both alike, would only flatter this.
    return project.tokens.total;
  }

  expect(await spentOn(300)).toBeLessThanOrEqual(2 * (await spentOn(3)));
});

test("the judge of asks is shown where the old words still stand, however far away", async () => {
  const missed = "A reminder is sent once the 30 days are over.";
  const studio = await editingStudio([replaces("within 30 days", "within 45 days")], {}, { reading: true });

  await edit(studio, { bytes: longContract(40, missed) });

  const { last } = studio.model.requests.find(({ name }) => name === "reading");
  expect(last).toContain(missed);
  expect(last).not.toContain("Term 150.");
});

test("for a review the judge reads the whole file, and what was missed goes back to the agent", async () => {
  const risk = "The Buyer gives up every remedy.";
  const comment = (on) => changes({ operation: { op: "comment", on, text: "This is a risk for the Buyer." } });
  const reading = (request) =>
    request.last.includes("comment on “every remedy”") || !request.last.includes(risk)
      ? approves(request)
      : says({
          asks: [{ id: "ask.1", ...unmet("The waiver of remedies has no comment.") }],
          verdict: "needs-work",
          summary: "",
        });
  const studio = await editingStudio(
    [comment("unlimited"), says("Done."), comment("every remedy")],
    { asks: says({ asks: [ask("Review this contract")], wholeFile: true }), reading },
    { reading: true },
  );

  const project = await edit(studio, { brief: "Review this contract.", bytes: longContract(10, risk) });

  expect(project).toMatchObject({ status: "done", asks: [{ state: "met" }], outputs: [{ path: "contract.docx" }] });
  expect(checkOf(project, "edit.scope").measured).toBe("2 changes");
});
