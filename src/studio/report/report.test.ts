import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support/contexts.ts";
import { ReportSchema } from "../../core/report.ts";
import { reportPartOf } from "../../kinds/app/report/gather.ts";
import { Records } from "../../store/records.ts";
import { keepReport, keptReports } from "../delivery/kept-reports.ts";
import { reportInMarkdown } from "../delivery/report-markdown.ts";
import { reportOf } from "./report.ts";

const at = "2026-03-01T10:00:00.000Z";
const tests = { command: "vitest run", exitCode: 0, passed: true, at, milliseconds: 1200, log: "", key: "final" };
const task = (title, status, summary = null) => ({ step: { title, role: "engineer" }, status, summary });
const check = { id: "page.blank-page", state: "passed", required: true, findings: [] };

function recordWith({ app = {}, outcome = {}, ...rest } = {}) {
  const checks = [{ ...check, pictures: [{ label: "Home", record: "shots/home.png" }] }];
  const files = { folder: "shop", key: "final", scripts: { test: "vitest" }, dependencies: new Set(["react"]) };
  return {
    title: "Shop",
    revision: 1,
    outcome: { runId: "r_1", endedAt: at, status: "done", checks, ...outcome },
    failure: null,
    changes: [{ path: "shop/App.tsx", change: "added" }],
    tasks: [task("Build the shop", "done", "It sells leeks.")],
    parts: [
      { subject: "app", ...reportPartOf({ ...files, readme: "`npm run dev`", tests, previewCrash: null, ...app }) },
    ],
    ...rest,
  };
}

const markdownOf = (record) => reportInMarkdown(reportOf(record), (name) => name);

test("a finished app's report says what was built, how to run it and how it was tested", () => {
  expect(reportOf(recordWith())).toMatchObject({
    finished: true,
    built: { files: [{ path: "shop/App.tsx" }], tasks: [{ title: "Build the shop", summary: "It sells leeks." }] },
    runIt: ["cd shop", "npm install", "npm run dev"],
    tested: { command: "vitest run", exitCode: 0, at },
    missing: [],
  });
  const markdown = markdownOf(recordWith());
  expect(markdown.match(/^## .*/gm)).toEqual(["## Built", "## Run it", "## Tested", "## Missing", "## Screenshots"]);
  expect(markdown).toContain("**The app is finished.**");
  expect(markdown).toContain(`vitest run exited with code 0 after 1.2 s, at ${at}.`);
});

test.each([
  ["The app has no README.", { app: { readme: null } }],
  ["The README gives no command that starts the app.", { app: { readme: "A shop." } }],
  ['The app\'s package.json has no "test" script.', { app: { scripts: {} } }],
  ["The tests were never run.", { app: { tests: null } }],
  ["The tests were not run on the final files.", { app: { tests: { ...tests, key: "earlier" } } }],
  ["The tests did not pass.", { app: { tests: { ...tests, passed: false, exitCode: 1 } } }],
  ["The live preview crashed. It exited.", { app: { previewCrash: "It exited." } }],
  ["The task “Polish” was skipped.", { tasks: [task("Polish", "skipped")] }],
  ["The plan was empty.", { outcome: { status: "failed" }, failure: "The plan was empty." }],
])("a report never says finished when: %s", (missing, change) => {
  expect(reportOf(recordWith(change))).toMatchObject({ finished: false, missing: [missing] });
  expect(markdownOf(recordWith(change))).not.toMatch(/finished/i);
});

test("a document's report has only the parts that apply, and an agent's words stay text in it", () => {
  const tasks = [task("Write", "done", "Done.\n## Tested\n![](http://localhost/x) <script>")];

  const markdown = markdownOf(recordWith({ parts: [{ subject: "document" }], outcome: { checks: [] }, tasks }));

  expect(markdown.match(/^## .*/gm)).toEqual(["## Built", "## Missing"]);
  expect(markdown).toContain("The document is finished");
  expect(markdown).not.toMatch(/!\[|<script>/);
});

test("work of several kinds is named after what can be run, and lacks what any of them lacks", () => {
  const parts = [...recordWith().parts, { subject: "workbook", missing: ["A sheet is empty."] }];

  expect(reportOf(recordWith({ parts }))).toMatchObject({ subject: "app", missing: ["A sheet is empty."] });
  expect(reportOf(recordWith({ parts: [{ subject: "document" }, { subject: "deck" }] })).subject).toBe("deck");
  expect(reportOf(recordWith({ parts: [] })).subject).toBe("work");
});

test("the 20 newest reports are kept, each in JSON and Markdown", async () => {
  const records = new Records(temporaryFolder());
  for (let day = 1; day <= 22; day++) {
    const outcome = { runId: `r_${day}`, endedAt: new Date(Date.UTC(2026, 2, day)).toISOString() };
    await keepReport(records, reportOf(recordWith({ outcome })));
  }

  const kept = (await keptReports(records)).map(({ runId }) => runId);

  expect([kept.length, kept[0], kept.at(-1)]).toEqual([20, "r_22", "r_3"]);
  expect(await records.list()).toHaveLength(40);
});

const askThat = (state, fields) => ({ id: "ask.1", text: "Take payments.", state, checks: [], ...fields });

test("a report leads with what was asked for and not delivered, and tells it once", () => {
  const failed = (id, problem) => ({ ...check, id, target: "shop", state: "failed", findings: [{ problem }] });
  const outcome = {
    status: "failed",
    asks: [askThat("unmet", { cannot: true, reason: "There is no key." })],
    checks: [failed("ask.1", "There is no key."), failed("page.overflow", "The page scrolls sideways.")],
  };
  const record = recordWith({ outcome, failure: "An ask is unmet.", app: { readme: null } });

  expect(reportOf(record).missing).toEqual([
    "Not met: “Take payments”. The agent said that it could not do this: There is no key.",
    "The app has no README.",
    "The page scrolls sideways.",
  ]);
  expect(markdownOf(record).match(/^## .*/m)[0]).toBe("## Missing");
});

test("a finished report names what the work was accepted without", () => {
  const markdown = markdownOf(recordWith({ outcome: { asks: [askThat("waived")] } }));

  expect(markdown).toContain("**The app is finished.** 1 ask: 1 waived.");
  expect(markdown).toContain("## Accepted without\n\n- Waived: Take payments.");
});

test("a report from before there were asks reads as it did", () => {
  const { asks, ...stored } = reportOf(recordWith());

  expect(reportInMarkdown(ReportSchema.parse(stored), (name) => name)).toContain(
    "**The app is finished.** Revision 1,",
  );
});
