import { expect, test } from "vitest";
import { docxToMarkdown } from "../src/formats/docx/read.ts";
import { calls, says } from "./support/model-server.ts";
import { oneStep, studioWith } from "./support/studio.ts";

const forecastAt = (growth) =>
  `const last = tables.sales.at(-1);\nreturn [1, 2].map((n) => ({ Year: last.Year + n, Revenue: round(last.Revenue * (1 + ${growth}) ** n) }));`;

test("a forecast is accepted only once its rate is declared to the analysis and stated to the reader", async () => {
  const seen = [];
  const studio = await studioWith(({ task, turn, text }) => {
    if (task !== "draft") return says("Done.");
    seen.push(text);
    const [, row] = /\| 2026 \| 1544 \| \[\^(\w+)\]/.exec(seen.join("\n")) ?? [];
    const draft = `# Outlook\n\nRevenue reaches 1,544 in 2026.[^${row}B]\n`;
    const declared = { title: "Revenue forecast", assumptions: { "Yearly growth": 0.05 } };
    return (
      [
        calls("tables_analyse", { title: "Revenue grows 5%", code: forecastAt("0.05") }),
        calls("tables_analyse", { code: forecastAt("0.05") }),
        calls("tables_analyse", { ...declared, code: forecastAt('assumptions["Yearly growth"]') }),
        calls("files_write", { path: "post.md", content: draft }),
        says("Done."),
        calls("files_write", { path: "post.md", content: `${draft}\nWe assume that it grows by 5% a year.\n` }),
      ][turn] ?? says("Done.")
    );
  });
  const sales = await studio.upload("sales.csv", Buffer.from("Year,Revenue\n2023,1210\n2024,1400\n"));
  const contract = { kind: "document", path: "post.md", figures: "traced", exports: ["docx"] };

  const project = await studio.run({ ...oneStep(contract), attachments: [sales] });

  expect(seen[1]).toMatch(/title.*must be in words/);
  expect(seen[2]).toContain("`0.05` in line 2 would put a figure into the result");
  expect(project.checks.filter(({ basis, state }) => basis === "fact" && state !== "passed")).toEqual([]);
  expect(project.status).toBe("done");
  expect(project.tasks.at(-1).repairs).toBe(1);
  const word = await docxToMarkdown("post.docx", await (await studio.handOverTo(project)).read("post.docx"));
  expect(word).toContain("Revenue forecast, computed from sales.csv, assuming yearly growth 5%");
});
