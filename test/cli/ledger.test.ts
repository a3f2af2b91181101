import readWorkbook from "read-excel-file/node";
import { expect, test } from "vitest";
import { analysisRequest, analystOf, REPORT, REPORT_CONTRACT } from "../support/audited.ts";
import { commandLineWith } from "../support/command-line.ts";
import { serverWith } from "../support/server.ts";

test("ledger lists a project's figures with no model, writes them as a workbook, and overwrites no other kind of file", async () => {
  const { handover, folder, env } = await commandLineWith({ files: { "notes.md": "Mine." } });
  const { run, studio } = await serverWith({
    model: await analystOf({ "report.md": REPORT }),
    env: { HANDOVER_HOME: env.HANDOVER_HOME },
  });
  const { id } = await run(await analysisRequest(studio, REPORT_CONTRACT));

  const listed = await handover("ledger", id);
  const written = await handover("ledger", id, "--path", "report.md", "-o", "out/ledger.xlsx", "--json");
  const refused = await handover("ledger", id, "-o", "notes.md");

  expect(listed.exitCode).toBe(0);
  expect(listed.stdout).toMatch(/✓ 2 +€9\.7 million +Line 3 +Cell +North · Revenue 2025 · sales\.csv, cell C2/);
  expect(listed.stdout).toMatch(/✗ 7 +64% +Line 5 +Untraced/);
  expect(listed.stdout).toContain("12 of 14 figures are traced");
  expect(JSON.parse(written.stdout).entries).toHaveLength(14);
  const sheets = await readWorkbook(await folder.read("out/ledger.xlsx"));
  expect(sheets.map(({ sheet }) => sheet)).toEqual(["Ledger", "Problems", "Assumptions"]);
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("does not end in .xlsx") });
  expect(await folder.readText("notes.md")).toBe("Mine.");
});
