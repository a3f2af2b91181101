import { describe, expect, test } from "vitest";
import { writeXlsx } from "../../src/formats/ooxml/workbook.ts";
import { pdfOf } from "../support/files.ts";
import { calls } from "../support/model-server.ts";
import {
  cell,
  csv,
  findingsOf,
  NEXT_SALES,
  projectOf,
  report,
  rewriting,
  SALES,
  SAME_ORDER,
  sentence,
} from "../support/refreshing.ts";
import { writes } from "./scripts.ts";

describe("passages and periods", () => {
  const files = { "review.pdf": pdfOf(["In 2025 revenue rose 12% to $5.1 million. The firm has 340 staff."]) };
  const text = sentence(
    "Revenue rose 12% to $5.1 million in 2025[^p]. It employs 340 people[^s].",
    "[^p]: [review.pdf](attachment:review.pdf#page=1:~:text=In%202025,5.1%20million)",
    "[^s]: [review.pdf, p. 1](attachment:review.pdf#page=1)",
  );
  const next = {
    "review.pdf": pdfOf(["A foreword.", "The firm has 1,015 staff. In 2026 revenue fell 3.9% to $4.92 million."]),
  };

  test("a passage is found by its words, on whatever page, and the model is told which period moved", async () => {
    const project = await projectOf(text, {
      files,
      turns: { rewrites: rewriting(["rose", (now) => now.replace("rose", "fell").replace("2025", "2026")]) },
    });

    expect(await project.refresh(next)).toMatchObject({
      status: "done",
      refresh: { notes: ["Where the old data said 2025, the new says 2026."] },
    });
    expect(await project.text()).toMatch(
      /Revenue fell 4% to \$4\.9 million in 2026\[\^p\]\. It employs 1,015 people.*review\.2\.pdf#page=2:~:text=.*p\. 2\]\(attachment:review\.2\.pdf#page=2\)/s,
    );
  });

  test("with no model the figures are refreshed, and a direction or a year that is now wrong is not accepted", async () => {
    const { refresh, studio } = await projectOf(text, { files });
    Object.assign(studio.settings, { endpoint: null, models: {} });

    const project = await refresh(next);

    expect(project).toMatchObject({
      status: "failed",
      acceptedRevision: 1,
      refresh: { wording: "unread", figures: { length: 3 } },
    });
    expect(findingsOf(project, "refresh.figures").join("\n")).toMatch(
      /4% in .* now negative.*\n.*2025 in .* now says 2026/,
    );
  });

  test("a quarter that has moved is named, and follows in queries, headers and sentences once the user says so", async () => {
    const quarter = (name, north) => ({
      "sales.csv": csv([`North,${name},${north}`, `South,${name},450`], "Region,Quarter,Revenue"),
    });
    const { open, refresh, text } = await projectOf(
      sentence("Revenue in Q3 was 1,230[^q]. We opened in Q3 of our first year.", "[^q]: [Total](query:Q1#A2)"),
      {
        files: quarter("Q3", 780),
        queries: ["SELECT SUM(Revenue) AS Revenue FROM sales WHERE Quarter = 'Q3'"],
      },
    );

    await expect(open(quarter("Q4", 915))).rejects.toMatchObject({
      problem: expect.stringContaining("sales.csv has no Quarter of “Q3” (new there: “Q4”)"),
      fix: expect.stringMatching(/--rename .?Q3=Q4/),
    });
    expect(await refresh(quarter("Q4", 915), { renames: [{ from: "Q3", to: "Q4" }] })).toMatchObject({
      status: "done",
    });
    expect(await text()).toContain("Revenue in Q4 was 1,365[^q]. We opened in Q3");
  });
});

describe("what code cannot tell", () => {
  test.each([
    ["Region,Turnover,Units", "has no column “Revenue” (new there: “Turnover”)"],
    ["Region,Revenue (thousands),Units", "has no column “Revenue” (new there: “Revenue (thousands)”)"],
    ["Region,Revenue,Revenue", "has the column “Revenue” twice"],
  ])("the header %s is refused, with nothing changed", async (header, problem) => {
    const { open, studio, id } = await report();
    const records = await studio.files.records(id);
    const before = await records.list();

    await expect(open({ "sales.csv": csv(["North,1,2", "South,3,4"], header) })).rejects.toMatchObject({
      code: "layout-changed",
      problem: expect.stringContaining(problem),
    });
    expect(await records.list()).toEqual(before);
    expect(await studio.projects.get(id)).toMatchObject({ revision: 1, status: "done" });
  });

  test("a title with another scale is refused, also where only a query reads the table", async () => {
    const titled = (scale) => ({ "sales.csv": `Sales in EUR ${scale},,\n${SALES}` });
    const { open } = await projectOf(sentence("The sum was 103,813[^q].", "[^q]: [Total](query:Q1#A2)"), {
      files: titled("thousand"),
      queries: ["SELECT SUM(Revenue) AS Revenue FROM sales"],
    });

    await expect(open(titled("million"))).rejects.toThrow(
      /another unit or scale: “Sales in EUR thousand.*Sales in EUR million/,
    );
  });

  test("a PDF's columns that have changed places are not read by their position", async () => {
    const { refresh } = await projectOf(
      sentence("Retail sold 1,350[^r].", "[^r]: [review.pdf](attachment:review.pdf#page=1)"),
      {
        files: { "review.pdf": pdfOf(["Segment Plan Actual\nRetail 1,204 1,350"]) },
      },
    );

    const project = await refresh({ "review.pdf": pdfOf(["Segment Actual Plan\nRetail 1,420 1,300"]) });

    expect(findingsOf(project, "refresh.figures")).toEqual([
      expect.stringContaining("now reads “Segment Actual Plan”"),
    ]);
  });

  test("a file that could replace either of two is refused until the user names one", async () => {
    const { open, refresh } = await projectOf(sentence("North sold 48,213[^a].", cell("a", "B2")), {
      files: { "sales.csv": SALES, "plan.csv": SAME_ORDER },
    });

    await expect(open({ "new.csv": NEXT_SALES })).rejects.toMatchObject({
      fix: expect.stringContaining("--attach new.csv --replaces OLD"),
    });
    await expect(open({ "plan.csv": NEXT_SALES })).rejects.toMatchObject({ code: "nothing-to-refresh" });
    expect(await refresh({ "new.csv": NEXT_SALES }, { replaces: ["sales.csv"] })).toMatchObject({
      status: "done",
      attachments: ["plan.csv", "new.csv"],
    });
  });

  const whole = "[^w]: [sales.csv](attachment:sales.csv)";
  test.each([
    [
      "a row that is gone, though another now has its figure",
      ["West sold 200[^a].", cell("a", "B4")],
      ["North,500,31", "South,500,27", "East,200,14"],
      "has no row “West” (new there: “East”)",
    ],
    [
      "a row that is there twice",
      ["West sold 200[^a].", cell("a", "B4")],
      ["West,200,31", "West,510,27"],
      "has 2 rows that could be “West”",
    ],
    [
      "a coincidence",
      ["South sold 500[^w].", whole],
      ["North,500,31", "South,640,27", "West,200,14"],
      "2 places held it, and they now give 500, 640",
    ],
    [
      "a figure in words",
      ["West sold fourteen units[^a].", cell("a", "C4")],
      ["North,500,31", "West,200,19"],
      "written in words",
    ],
    [
      "a sum of all rows, when there are more",
      ["They sold 72 units[^f][^w].", whole, "[^f]: `= 31 + 27 + 14`"],
      ["North,500,31", "South,500,27", "West,200,14", "East,90,8"],
      "has new rows",
    ],
  ])("%s fails a check that names it", async (_, text, rows, reason) => {
    const { refresh } = await projectOf(sentence(...text), {
      files: { "sales.csv": csv(["North,500,31", "South,500,27", "West,200,14"]) },
    });

    const project = await refresh({ "sales.csv": csv(rows) });

    expect(project).toMatchObject({ status: "failed", acceptedRevision: 1 });
    expect(findingsOf(project, "refresh.figures")).toEqual([expect.stringContaining(reason)]);
  });

  test("a figure that was not placed goes on failing until an agent has mended it", async () => {
    const mended = sentence("East sold 15,250[^a].", "[^a]: [sales.csv](attachment:sales.2.csv#B3)");
    const { refresh, studio, id, text } = await projectOf(sentence("West sold 20,480[^a].", cell("a", "B4")), {
      turns: { "Repair: draft": [calls("files_read", { path: "post.md" }), writes("post.md", mended)] },
    });
    await refresh({ "sales.csv": NEXT_SALES });

    const edited = await studio.settle(
      studio.projects.edit(id, { path: "post.md", content: (await text()).replace("# Sales", "# Takings") }),
    );
    expect(findingsOf(edited, "refresh.figures")).toHaveLength(1);
    expect(await studio.settle(studio.projects.resume(id))).toMatchObject({ status: "done" });
  });
});

test("a workbook in thousands moves to another sheet, with its total, its chart and the words of a note", async () => {
  const book = (name, ...regions) => {
    const total = ["Total", regions.reduce((sum, [, revenue]) => sum + revenue, 0)];
    const rows = [[`Sales ${name}, in EUR thousand`], ["Region", "Revenue"], ...regions, total];
    const cells = rows.map((row) => row.map((value) => (typeof value === "string" ? value : { value, written: "" })));
    return { "my sales.xlsx": writeXlsx([{ name, rows: cells, header: null, remarks: [] }]) };
  };
  const link = (place) => `[my sales.xlsx](attachment:my%20sales.xlsx#Q3!${place})`;
  const text = [
    "# Q3 review",
    "Revenue in Q3 was €7.3 million[^t]. North had 57.5% of it[^s].",
    "| Region | Revenue (EUR thousand) |\n|---|---|\n| South | 3,120 |\n| North | 4,213 |\n| Total | 7,333 |",
    `Source: ${link("A2:B5")}`,
    "```chart\ntype: bar\ntitle: Revenue in Q3\nunit: EUR thousand\nsource: query:Q1\n| Region | Revenue |\n|---|---|\n| North | 4213 |\n| South | 3120 |\n```",
    `[^t]: ${link("B5")}\n[^s]: North's 4,213 of 7,333: \`= 4213 / 7333 * 100\`\n`,
  ].join("\n\n");
  const project = await projectOf(text, {
    files: book("Q3", ["North", 4213], ["South", 3120]),
    queries: ["SELECT Region, Revenue FROM my_sales ORDER BY Revenue DESC"],
  });
  const next = book("Q4", ["North", 3890], ["East", 1005], ["South", 5120]);

  await expect(project.open(next)).rejects.toThrow("my sales.xlsx has no sheet “Q3” (new there: “Q4”)");
  expect(await project.refresh(next, { renames: [{ from: "Q3", to: "Q4" }] })).toMatchObject({ status: "done" });

  const now = await project.text();
  expect(now).toContain("# Q4 review\n\nRevenue in Q4 was €10.0 million[^t]. North had 38.8% of it[^s].");
  expect(now).toContain("| East | 1,005 |\n| North | 3,890 |\n| South | 5,120 |\n| Total | 10,015 |");
  expect(now).toContain("| South | 5120 |\n| North | 3890 |\n| East | 1005 |\n```");
  expect(now).toContain("North's 3,890 of 10,015: `= 3890 / 10015 * 100`");
  expect(now).not.toContain("Q3");
});

test("a figure that was not placed can be waived, and then stays settled", async () => {
  const files = { "sales.csv": csv(["North,500,31", "South,500,27"]) };
  const { refresh, studio, id, text } = await projectOf(
    sentence("North sold 500[^w].", "[^w]: [sales.csv](attachment:sales.csv)"),
    { files },
  );
  expect(await refresh({ "sales.csv": csv(["North,500,31", "South,640,27"]) })).toMatchObject({ status: "failed" });

  expect(await studio.projects.waive(id, { check: "refresh.figures" })).toMatchObject({
    status: "done",
    acceptedRevision: 2,
  });
  const content = (await text()).replace("# Sales", "# Takings");
  expect(await studio.settle(studio.projects.edit(id, { path: "post.md", content }))).toMatchObject({ status: "done" });
});
