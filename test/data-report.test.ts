import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { docxToMarkdown } from "../src/formats/docx/read.ts";
import { words } from "./runs/scripts.ts";
import { calls, says } from "./support/model-server.ts";
import { studioWith } from "./support/studio.ts";

const SQL = `SELECT Region, ROUND(SUM("Revenue (EUR)") / 1000) AS "Revenue in EUR thousand" FROM sales WHERE Year = 2025 GROUP BY 1 ORDER BY 2 DESC`;

const reportOf = ({ address, rows }, recommending) => `# Cloudcuckoo Cycles in 2025

## Summary

In the autumn survey, ${recommending} of customers said that they would recommend the company.[^1]
The North had [${Number(rows[0][1]).toLocaleString("en-US")} thousand euros of revenue](${address}).

## Regions

\`\`\`chart
type: bar
title: The North leads
source: ${address}

| Region | Revenue in EUR thousand |
|---|---|
${rows.map((row) => `| ${row.join(" | ")} |`).join("\n")}
\`\`\`

## What to do

The board should ${words(537)}

[^1]: [Annual review](attachment:annual-review.pdf#page=1)
`;

test("a data report cites a query and a page, has its wrong figure repaired, and is handed over as a Word file", async () => {
  let result = { address: "", rows: [] };
  const studio = await studioWith(({ task, turn, text }) => {
    if (task === "Compute the figures" && turn === 0) return calls("tables_query", { sql: SQL });
    if (task === "Compute the figures") {
      const rows = [...text.matchAll(/\| (North|East|South|West) \| (\d+) \|/g)].map((match) => match.slice(1));
      result = { address: /query:[0-9a-f]{8}/.exec(text)[0], rows };
    }
    if (task !== "Write the report" || turn % 2 === 1) return says("Done.");
    return calls("files_write", { path: "report.md", content: reportOf(result, turn === 0 ? "78%" : "87%") });
  });
  const attach = async (name) =>
    studio.upload(name, await readFile(new URL(`../examples/data-report/${name}`, import.meta.url)));

  const project = await studio.run({
    brief: "How did 2025 go?",
    generatorId: "data-report",
    attachments: [await attach("annual-review.pdf"), await attach("sales.xlsx")],
  });

  expect(project.checks.filter(({ basis, state }) => basis === "fact" && state !== "passed")).toEqual([]);
  expect(project.status).toBe("done");
  expect(project.tasks.at(-1).repairs).toBe(1);
  expect(project.outputs.map(({ path }) => path)).toEqual(["report.md", "report.docx"]);
  const word = await docxToMarkdown("report.docx", await (await studio.handOverTo(project)).read("report.docx"));
  expect(word).toMatch(/87% of customers.*annual-review.pdf, page 1.*computed from sales.xlsx, sheet Sales/s);
});
