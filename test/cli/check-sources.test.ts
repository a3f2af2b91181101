import { expect, test } from "vitest";
import { readFile } from "../../src/formats/read.ts";
import { REPORT, SOURCES } from "../support/checked-files.ts";
import { commandLineWith } from "../support/command-line.ts";

const files = { "report.md": REPORT, ...SOURCES };

test("check names each figure that no source holds, however many, and writes them to a workbook", async () => {
  const invented = Array.from({ length: 12 }, (_, index) => `${7001 + index * 13}`);
  const report = `${REPORT}\n${invented.map((number) => `Pier p${number} had ${number} visitors.`).join("\n\n")}\n`;
  const { handover, folder } = await commandLineWith({ files: { ...files, "report.md": report } });

  const { exitCode, stdout } = await handover(
    "check",
    "report.md",
    "--source",
    "review.md",
    "routes.xlsx",
    "--workbook",
    "out.xlsx",
  );

  expect(exitCode).toBe(1);
  for (const figure of ["€5.1 billion", ...invented]) expect(stdout).toContain(`✗ ${figure}  line`);
  expect(stdout).toContain("routes.xlsx, sheet Routes, cell C4 · rounded from 2078700");
  expect(stdout).toContain("It does not prove");
  const { parts } = await readFile("out.xlsx", await folder.read("out.xlsx"));
  expect(parts[0].text).toMatch(/€5.1 billion \| 5,100,000,000 \| Not found/);
});

test("--source can be repeated, and --json is a verdict with the figures", async () => {
  const { handover } = await commandLineWith({ files: { ...files, "report.md": "Our 340 people carried 2,078,700." } });

  const { exitCode, stdout } = await handover(
    "check",
    "report.md",
    "--source",
    "review.md",
    "--source",
    "routes.xlsx",
    "--json",
  );

  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ accepted: true, figures: [{ state: "found" }, { state: "found" }] });
});

test.each([
  [["--source", "gone.csv"], "There is no file at gone.csv"],
  [["--source", "review.md", "--read"], "No model is configured"],
  [["--source", "routes.xlsx", "--workbook", "routes.xlsx"], "would overwrite"],
  [["--source", "routes.xlsx", "--workbook", "notes.docx"], "does not end in .xlsx"],
])("check %j is refused with its fix", async (flags, problem) => {
  const { handover } = await commandLineWith({ files });

  expect(await handover("check", "report.md", ...flags)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(problem),
  });
});
