import { expect, test, vi } from "vitest";
import { checkExports } from "../src/kinds/document/checks/exports.ts";
import { writeExports } from "../src/kinds/document/make/exports.ts";
import { contextWith } from "./support/contexts.ts";

// A writer that turns a table's rows upside down, and leaves their labels where they were.
vi.mock("../src/formats/export/worksheets.ts", async (original) => {
  const real = await original();
  const faulty = ({ rows: [header, ...rows], ...sheet }) => ({
    ...sheet,
    rows: [header, ...rows.map(([label], at) => [label, ...rows.at(-1 - at).slice(1)])],
  });
  return { ...real, worksheetsOf: (manuscript) => real.worksheetsOf(manuscript).map(faulty) };
});

const MARKDOWN = "# Sales\n\n| Shop | Jars |\n|-|-|\n| Quay | 120 |\n| Hill | 75 |\n";

test("a run writes no export that a writer got wrong, keeps the rest, and says which figures moved", async () => {
  const context = await contextWith({ "a.md": MARKDOWN }, { contract: { path: "a.md", exports: ["xlsx", "docx"] } });
  await writeExports(context);
  const files = await context.workspace.snapshot();
  expect([...files.keys()].sort()).toEqual(["a.docx", "a.md"]);
  expect(await context.workspace.readText("a.md")).toBe(MARKDOWN);

  const [check] = await checkExports({ ...context, files }, MARKDOWN);
  expect(check).toMatchObject({ id: "document.exports", state: "failed" });
  expect(check.findings.map(({ problem }) => problem)).toEqual([
    'a.xlsx could not be made. Read back, the XLSX does not say what a.md says. It does not have "120", "75" as and where written.',
  ]);
});
