import { readFile, writeFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { testSettings } from "../support/contexts.ts";
import { withCover } from "../support/decks.ts";
import { installed } from "../support/installed.ts";
import { calls, refuses, says } from "../support/model-server.ts";
import {
  BY_REGION,
  cell,
  findingsOf,
  NEXT_SALES,
  projectOf,
  REPORT,
  report,
  rewriting,
  SAME_ORDER,
  scriptOf,
  sentence,
  writerTurns,
} from "../support/refreshing.ts";
import { oneStep } from "../support/studio.ts";
import { byTask, gate, plannedStep, writes } from "./scripts.ts";

const TURN = ["North was ahead by −25.2%", "North was behind, down 25.2%"];
const SUPPORTED = says({ verdicts: [{ claim: 1, verdict: "supported", reason: "It says so." }] });

describe("a refresh", () => {
  test("recomputes figures, formulas, tables and charts by their labels, and a model turns only what has moved", async () => {
    const { refresh, text, at, asked, studio } = await report({
      turns: { rewrites: rewriting(TURN) },
      clauses: { exports: ["docx"] },
    });

    const project = await refresh({ "sales.csv": NEXT_SALES });

    expect(project).toMatchObject({ status: "done", revision: 2, acceptedRevision: 2, tasks: [] });
    const now = await text();
    expect(now).toContain("## North brings in about 46,000");
    expect(now).toContain(
      "North sold €45,900[^a] and South €61,377[^b]. North was behind, down 25.2%[^f]. We assume growth of 5% next",
    );
    expect(now).toContain(
      "| South | 61,377 | 402 |\n| East | 15,250 | 96 |\n| North | 45,900 | 298 |\n\nSource: [sales.csv](attachment:sales.2.csv)",
    );
    expect(now).toContain("| South | 61377 |\n| North | 45900 |\n| East | 15250 |\n```");
    expect(now).toContain("[^a]: [sales.csv](attachment:sales.2.csv#B4)");
    expect(now).toContain("`= (45900 - 61377) / 61377`");
    expect(strFromU8(unzipSync(await readFile(at("post.docx")))["word/document.xml"])).toContain("61,377");
    const parts = Object.values(unzipSync(await readFile(at("post.docx")))).map((part) => strFromU8(part));
    expect(parts.join()).not.toContain("sales.2.csv");

    expect(asked()).toHaveLength(1);
    expect(asked()[0].text).toContain("Now: Revenue by region");
    expect(asked()[0].text).not.toMatch(/Prices are set|We assume/);
    expect(project.refresh).toMatchObject({
      wording: "read",
      unplaced: [],
      rewritten: [{ from: "North was ahead by 37.3%.", to: "North was behind, down 25.2%." }],
    });
    expect(project.refresh.figures).toContainEqual({
      ...{ path: "post.md", from: "€48,213", to: "€45,900" },
      ...{ sentence: "North sold €45,900 and South €61,377.", place: "sales.csv, row North, column Revenue" },
    });
    expect(project.refresh.rows.map(({ change, row }) => `${change} ${row}`)).toEqual([
      "dropped West",
      "added East",
      "dropped West",
      "added East",
    ]);
    expect((await studio.traceOf(project)).join("\n")).toMatch(
      /Recomputed by code: \d+ figures changed.*A model rewrote “North was ahead/s,
    );
  });

  test("shows a model the words that follow a changed figure in its paragraph", async () => {
    const post = `# Sales\n\nNorth sold €48,213[^a]. That is more than the South.\n\nPrices are set each spring.\n\n${cell("a", "B2")}\n`;
    const { refresh, text, asked } = await projectOf(post, {
      turns: { rewrites: rewriting(["more than", "less than"]) },
    });

    await refresh({ "sales.csv": NEXT_SALES });

    expect(await text()).toContain("That is less than the South.");
    expect(asked()[0].text).not.toContain("Prices are set");
  });

  test("leaves earlier revisions their own data, and can be repeated, also after a restore", async () => {
    const { refresh, text, studio, id } = await report();
    const first = await text();

    await refresh({ "sales.csv": SAME_ORDER });
    expect(await refresh({ "q1.csv": SAME_ORDER.replace("50100", "52345") })).toMatchObject({
      status: "done",
      attachments: ["q1.csv"],
    });
    expect(await text()).toContain("North sold €52,345[^a]");
    for (const revision of [1, 3]) {
      const folder = await studio.handOverTo({ id }, { revision, attachments: true });
      const { checks } = await verifyHandOver(folder.root, { settings: testSettings(), approve: async () => true });
      expect(checks.filter(({ state }) => state !== "passed")).toEqual([]);
    }

    const pasted = await studio.settle(studio.projects.edit(id, { path: "post.md", content: first }));
    expect(findingsOf(pasted, "document.sources-fetched").join()).toContain("attachment:sales.csv#B2");
    expect(await studio.settle(studio.projects.restore(id, 1))).toMatchObject({
      status: "done",
      attachments: ["sales.csv"],
    });
    expect(await refresh({ "sales.csv": SAME_ORDER.replace("50100", "70707") })).toMatchObject({ status: "done" });
    expect(await text()).toContain("| North | 70707 |");
  });

  test("keeps the user's name for the file, also when the project is run again", async () => {
    const { refresh, studio, id } = await report();

    expect((await refresh({ "sales.csv": SAME_ORDER })).attachments).toEqual(["sales.csv"]);
    const again = await studio.settle(studio.projects.runAgain(id));

    expect(again.attachments).toEqual(["sales.csv"]);
    expect(await (await studio.files.records(again.id)).readText("attachments/sales.csv")).toBe(SAME_ORDER);
  });

  test("shows later agents only the new data, under the old names of its tables", async () => {
    const steps = [plannedStep("look", { skills: ["sources.list", "tables.list", "files.write"] })];
    const look = [calls("sources_list"), calls("tables_list"), writes("more.md", "# More\n\nNothing new.\n")];
    const script = scriptOf(REPORT, [BY_REGION], { look });
    const { refresh, studio, id } = await report({
      script: (request) =>
        request.task || request.name === "rewrites" ? script(request) : says({ title: "More", steps }),
    });
    await refresh({ "next.csv": SAME_ORDER });

    await studio.settle(studio.projects.revise(id, { text: "Add more.md." }));

    const seen = studio.model.requests
      .findLast(({ task }) => task === "look")
      .messages.filter(({ role }) => role === "tool");
    expect(seen[0].content.match(/^- \w+:\S+/gm)).toEqual([
      "- attachment:next.csv:",
      expect.stringContaining("query:"),
    ]);
    expect(seen[1].content.match(/^Table .*/gm)).toEqual(["Table sales: 3 rows from attachment:next.csv#A1:C4"]);
  });

  test("makes no revision of the same file, and asks no model when nothing that is cited has moved", async () => {
    const noted = (words) =>
      `# Review\n\nThe firm has 340 staff.\n\n${"It is an old firm. ".repeat(40)}\n\n# Outlook\n\n${words}\n`;
    const { open, refresh, studio } = await projectOf(
      sentence("It has 340 staff[^a].", "[^a]: [review.md](attachment:review.md#:~:text=has%20340%20staff)"),
      { files: { "review.md": noted("Prices hold.") }, turns: { claims: SUPPORTED } },
    );
    expect(await open({ "review.md": noted("Prices hold.") })).toMatchObject({
      revision: 1,
      unchanged: "review.md is unchanged, so no revision was made.",
    });
    const before = studio.model.requests.length;

    const project = await refresh({ "review.md": noted("Prices climb.") });

    expect(project).toMatchObject({ status: "done", refresh: { figures: [], wording: "not-needed" } });
    expect(studio.model.requests.slice(before).map(({ name }) => name)).toEqual([]);
  });

  test("keeps hand edits, and reruns the SQL of a project that has no recipes", async () => {
    const { refresh, text, at, studio, id } = await report();
    const records = await studio.files.records(id);
    for (const name of await records.list("sources/queries")) if (name.endsWith(".json")) await records.remove(name);
    await writeFile(at("post.md"), (await text()).replace("each spring", "each autumn"));

    expect(await refresh({ "sales.csv": SAME_ORDER })).toMatchObject({ status: "done", revision: 3 });
    expect(await text()).toMatch(/\| North \| 50100 \|.*each autumn/s);
  });

  test("runs an analysis again on its assumption, and works formulas that build on each other", async () => {
    const code =
      "return tables.sales.map((row) => ({ Region: row.Region, Forecast: Math.round(row.Revenue * (1 + assumptions.growth)) }))";
    const words =
      "Twice that is 26,186[^t]. The gap is 13,093[^g], from 48,213[^a] and 35,120[^b]. We assume growth of 10%. North would reach 53,034[^q].";
    const notes = [
      cell("a", "B2"),
      cell("b", "B3"),
      "[^t]: `= 13,093 * 2`",
      "[^g]: `= 48213 - 35120`",
      "[^q]: [Forecast](query:Q1#B2)",
    ];
    const { refresh, text } = await projectOf(sentence(words, ...notes), {
      queries: [{ code, assumptions: { growth: 0.1 } }],
    });

    expect(await refresh({ "sales.csv": SAME_ORDER })).toMatchObject({ status: "done" });
    expect(await text()).toMatch(/Twice that is 28,200.*gap is 14,100.*growth of 10%.*reach 55,110.*`= 14,100 \* 2`/s);
  });

  test.runIf(installed.office)("builds a deck again", async () => {
    const deck = withCover(
      `## North sold 48,213\n\n- North sold 48,213[^a]\n- Prices are set each spring\n\n${cell("a", "B2")}\n`,
    );
    const script = byTask({
      draft: [...writerTurns(deck, [], "deck.md"), calls("deck_build", { source: "deck.md", purpose: "final" })],
      rewrites: says({ rewrites: [] }),
    });
    const request = {
      ...oneStep({ kind: "deck", path: "deck.pptx", maxRepairs: 0 }, { skills: ["files.write", "deck.build"] }),
      visionReview: false,
    };
    const { refresh, at } = await projectOf(deck, { script, request });

    expect(await refresh({ "sales.csv": NEXT_SALES })).toMatchObject({ status: "done", revision: 2 });
    expect(strFromU8(unzipSync(await readFile(at("deck.pptx")))["ppt/slides/slide2.xml"]).match(/\d\d,\d{3}/g)).toEqual(
      ["45,900", "45,900"],
    );
  });
});

describe("the model's part", () => {
  const largest = sentence("North was the largest, with 48,213[^a].", cell("a", "B2"));

  test("may name another row, by its mark", async () => {
    const rewrite = (_, shown) => `South was the largest, with 61,377${/South.*(\[\^\w+\])/.exec(shown)[1]}.`;
    const { refresh, text } = await projectOf(largest, { turns: { rewrites: rewriting(["North", rewrite]) } });

    expect(await refresh({ "sales.csv": NEXT_SALES })).toMatchObject({ status: "done" });
    expect(await text()).toMatch(
      /South was the largest, with 61,377\[\^\w+\]\.\s+\[\^\w+\]: \[sales\.csv\]\(attachment:sales\.2\.csv#A2:C2\)\n$/,
    );
  });

  test.each([
    ["a figure of its own", rewriting(["45,900", "99,000"]), "read", 2],
    ["a link", rewriting(["North", "[North](https://example.org)"]), "read", 2],
    ["no JSON", says("I would rather not."), "unread", 2],
    ["a refusal", refuses(401), "unread", 1],
  ])("is harmless when it answers with %s", async (_, rewrites, wording, count) => {
    const { refresh, text, asked } = await projectOf(largest, { turns: { rewrites } });

    expect((await refresh({ "sales.csv": NEXT_SALES })).refresh).toMatchObject({ wording, rewritten: [] });
    expect(await text()).toContain("North was the largest, with 45,900[^a].");
    expect(asked()).toHaveLength(count);
  });

  test("is followed by a repair where the judge finds a contradiction", async () => {
    const verdict = { claim: 1, verdict: "contradicted", reason: "South is.", quote: "| South | 61377 | 402 |" };
    const mended = sentence("North sold 45,900[^a].", "[^a]: [sales.csv](attachment:sales.2.csv#B4)");
    const { refresh, text } = await projectOf(largest, {
      turns: {
        claims: (request) =>
          request.text.includes("largest, with 45,900") ? says({ verdicts: [verdict] }) : SUPPORTED,
        "Repair: draft": [calls("files_read", { path: "post.md" }), writes("post.md", mended)],
      },
    });

    expect(await refresh({ "sales.csv": NEXT_SALES })).toMatchObject({
      status: "done",
      revision: 2,
      refresh: { notes: expect.arrayContaining([expect.stringContaining("An agent then repaired")]) },
    });
    expect(await text()).toBe(mended);
  });

  test("is taken up again after a stop", async () => {
    const held = gate(says({ rewrites: [] }));
    let answer = held;
    const { open, studio, id } = await projectOf(largest, { turns: { rewrites: (request) => answer(request) } });
    await open({ "sales.csv": NEXT_SALES });
    await held.reached;
    await studio.projects.stop(id);
    held.open();
    answer = rewriting(["the largest", "second"]);

    expect(await studio.settle(studio.projects.resume(id))).toMatchObject({
      status: "done",
      revision: 2,
      refresh: { rewritten: { length: 1 } },
    });
  });
});
