import { writeFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { unmet } from "../support/asks.ts";
import { commandLineWith } from "../support/command-line.ts";
import { calls, says } from "../support/model-server.ts";
import { serverWith } from "../support/server.ts";
import { modelFor, requestFor } from "./run-sample.ts";
import { agreement, budget } from "./samples.ts";
import { changes, checkOf, fileOf, onDisk, partOf, replacing } from "./support.ts";

const revises = says({ steps: [{ key: "again", title: "Change it", instruction: "Do it.", revises: "d1" }] });

async function edited(sample, later = [], answers = {}) {
  const model = await modelFor(sample, later, { follow_up: revises, ...answers });
  const { studio, call, get, run } = await serverWith({ model, env: { HANDOVER_READING: "on" } });
  const first = await run(await requestFor(studio, sample));
  const route = `/api/studio/projects/${first.id}`;
  const post = (choice) => call("POST", `${route}/changes`, choice);
  return {
    model,
    studio,
    first,
    post,
    async choose(choice) {
      expect((await post(choice)).json()).toHaveProperty("revision");
      return studio.projects.settled(first.id);
    },
    view: async () =>
      (
        await get(
          `${route}/before-and-after?path=${sample.name}&revision=${(await studio.projects.get(first.id)).revision}`,
        )
      ).json(),
    wordsIn: async (project) =>
      partOf(await fileOf(studio, project, "Supply agreement.clean.docx")).replace(/<[^>]+>/g, ""),
  };
}

const statesOf = ({ asks }) => asks.map(({ state }) => state);

test("dropping a change takes those that need it along, asks no model, and taking them again gives the same file", async () => {
  const sample = agreement();
  const { model, studio, first, choose, wordsIn, view } = await edited(sample);
  const asked = model.requests.length;
  const paragraphs = async () => (await view()).stories[0].blocks.filter(({ runs }) => runs);
  const shown = await paragraphs();
  expect(shown[3].runs.filter(({ inserted, deleted }) => inserted ?? deleted).slice(0, 2)).toEqual([
    { text: "30", deleted: { change: "c1" } },
    { text: "45", inserted: { change: "c1" } },
  ]);
  expect(shown[4].comments).toMatchObject([{ change: "c3", text: "As drafted, prices could rise overnight." }]);
  expect(shown.slice(7, 10).map(({ label }) => label)).toEqual([
    { before: "2.2" },
    { before: "2.3", after: "2.2" },
    { after: "2.3" },
  ]);

  const dropped = await choose({ drop: ["c6"], base: 1 });

  expect(dropped).toMatchObject({ status: "done", revision: 2, followUp: "Dropped c6, and with it c7." });
  expect(checkOf(dropped, "edit.scope")).toMatchObject({
    state: "passed",
    measured: expect.stringContaining("6 changes"),
  });
  expect(statesOf(dropped)).toEqual(["met", "waived", "met"]);
  expect(dropped.asks[1].reason).toBe("You dropped 2 of its 4 changes.");
  expect(await wordsIn(dropped)).not.toContain("fraud");
  expect((await paragraphs()).filter((each) => each.dropped)).toMatchObject([
    { label: { before: "2.3" }, dropped: ["c6", "c7"] },
  ]);

  const again = await choose({ take: ["c7"] });

  expect(again).toMatchObject({ status: "done", revision: 3, followUp: "Took c7, and with it c6." });
  expect(statesOf(again)).toEqual(["met", "met", "met"]);
  expect(await fileOf(studio, again, "Supply agreement.docx")).toEqual(
    await fileOf(studio, first, "Supply agreement.docx"),
  );
  expect(model.requests).toHaveLength(asked);

  const none = await choose({ drop: ["ask.1", "ask.2", "ask.3"] });

  expect(none.status).toBe("done");
  expect(await fileOf(studio, none, "Supply agreement.docx")).toEqual(Buffer.from(sample.bytes));
});

test("a choice that is stale, unknown, torn, idle or over hand edits is refused, and makes no revision", async () => {
  const { studio, first, post, choose } = await edited(agreement());
  await choose({ drop: ["c1"] });
  const refusalOf = async (choice) => {
    const answer = await post(choice);
    return [answer.statusCode === 409, answer.json().code];
  };

  expect(await refusalOf({ drop: ["c2"], base: 1 })).toEqual([true, "changed-since"]);
  expect(await refusalOf({ drop: ["c2", "c99"] })).toEqual([false, "no-such-change"]);
  expect(await refusalOf({ drop: ["c6"], take: ["c7"] })).toEqual([false, "contradictory-choice"]);
  expect(await refusalOf({ drop: ["c1"] })).toEqual([false, "nothing-to-save"]);
  expect(await refusalOf({ drop: ["c2"], path: "other.docx" })).toEqual([false, "no-changes"]);
  const racing = await Promise.all([post({ drop: ["c2"], base: 2 }), post({ drop: ["c4"], base: 2 })]);
  expect(racing.map(({ statusCode }) => statusCode).sort()).toEqual([201, 409]);
  await studio.projects.settled(first.id);
  await writeFile(onDisk(studio, first, "Supply agreement.docx"), agreement().bytes);
  expect(await refusalOf({ drop: ["c8"] })).toEqual([true, "unsaved-edits"]);
  expect((await studio.projects.get(first.id)).revision).toBe(3);
});

test("a follow-up cannot bring back what was dropped, and is not failed for its lack", async () => {
  const sample = agreement();
  const later = [
    changes(sample.changes[3], replacing("Neither party", "No party")),
    says("Done."),
    calls("office_withdraw", { ids: ["c9"] }),
  ];
  const { model, studio, first, choose, wordsIn } = await edited(sample, later);
  await choose({ drop: ["c4"] });

  await studio.projects.revise(first.id, { text: "Say “No party”." });
  const project = await studio.projects.settled(first.id);

  expect(model.requests.some(({ text }) => text.includes("c9 brings back what the user dropped as c4"))).toBe(true);
  expect(project.status).toBe("done");
  expect(checkOf(project, "changes.dropped").state).toBe("passed");
  expect(project.asks[1].state).toBe("waived");
  expect(await wordsIn(project)).toMatch(/is unlimited.*No party/);
});

test("an ask that was unmet before is not excused by dropping one of its changes", async () => {
  const reading = says({
    asks: [{ id: "ask.1", ...unmet("The fare is wrong.") }],
    verdict: "needs-work",
    summary: "No.",
  });
  const { choose } = await edited(budget(), [], { reading });

  const project = await choose({ drop: ["c1"] });

  expect([project.status, project.asks[0].state]).toEqual(["failed", "unmet"]);
});

test("a workbook's cells are paired across deleted and inserted rows, with the results that followed", async () => {
  const { studio, first, choose, view } = await edited(budget());
  const { entries, notes } = await studio.ledgers.get(first.id);
  expect([entries.map(({ text }) => text), notes]).toEqual([["3.80", "650", "9.50"], []]);
  const linesOf = ({ rows }) => rows.map(({ before, after, changes }) => [before, after, ...changes]);

  const [routes, summary] = (await view()).sheets;

  expect(linesOf(routes).slice(3)).toEqual([
    ["4", undefined, "c2"],
    ["5", "4"],
    [undefined, "5", "c3"],
    ["6", "6"],
  ]);
  expect(routes.rows[2].cells.slice(2)).toMatchObject([
    { before: { shown: "3.50" }, after: { shown: "3.80" }, changes: ["c1"] },
    { before: { shown: "11,900" }, after: { shown: "12,920", formula: "B3*C3" } },
  ]);
  expect(summary.rows[2].cells[1]).toMatchObject({ before: { shown: "4,700" }, after: { shown: "10,095" } });

  expect((await choose({ drop: ["c2"] })).status).toBe("done");

  const [kept] = (await view()).sheets;
  expect(linesOf(kept).slice(3)).toEqual([
    ["4", "4", "c2"],
    ["5", "5"],
    [undefined, "6", "c3"],
    ["6", "7"],
  ]);
  expect(kept.rows[5].cells[0]).toMatchObject({ after: { shown: "Airport" }, changes: ["c4"] });
});

test("sheets that were renamed, copied and removed are paired with what they were", async () => {
  const operations = [
    { op: "rename_sheet", sheet: "Routes", name: "Lines" },
    { op: "copy_sheet", sheet: "Lines", name: "Next" },
    { op: "remove_sheet", sheet: "Summary" },
  ];
  const { view } = await edited({ ...budget(), changes: operations.map((operation) => ({ ask: "ask.1", operation })) });

  expect((await view()).sheets.map(({ before, after, changes }) => [before, after, ...changes])).toEqual([
    ["Routes", "Lines", "c1"],
    ["Summary", undefined, "c3"],
    [undefined, "Next", "c2"],
  ]);
});

test("`changes` lists them by ask, and drops them", async () => {
  const sample = { ...agreement(), changes: agreement().changes.slice(0, 2) };
  const { handover } = await commandLineWith({ model: await modelFor(sample), files: { [sample.name]: sample.bytes } });
  const { id } = JSON.parse((await handover("run", sample.brief, "--edit", sample.name, "--json")).stdout);

  const dropped = await handover("changes", id, "--drop", "c2", "--json");
  const { stdout } = await handover("changes", id);

  expect([dropped.exitCode, JSON.parse(dropped.stdout).revision]).toEqual([0, 2]);
  expect(stdout).toContain("revision 2 · 2 changes, 1 dropped");
  expect(stdout).toMatch(/ask\.1\n.*c1 +1\.1 Payment: “.*30.*” → “.*45.*”\n.*c2 .* dropped/);
});
