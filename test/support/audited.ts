import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { calls, says, startModel, together } from "./model-server.ts";
import { oneStep } from "./studio.ts";

export const SALES = `Region,Revenue 2024,Revenue 2025,Bicycles 2024,Bicycles 2025,Dealers,Returns
North,7420000,9700000,5810,6984,48,151
South,5460000,6590000,4320,4790,37,118
East,4330000,5400000,3470,3950,31,96
West,4020000,3650000,3250,2760,22,79
`;
const REVIEW = readFileSync(new URL("../../examples/data-report/annual-review.pdf", import.meta.url));
export const FORECAST_SQL = `SELECT SUM("Revenue 2025") AS "Revenue 2025",
  ROUND(SUM("Revenue 2025") * (1 + :yearly_growth)) AS "Forecast 2026"
FROM sales`;

const NOTES = `[^n25]: [sales.csv](attachment:sales.csv#C2)
[^n24]: [sales.csv](attachment:sales.csv#B2)
[^w25]: [sales.csv](attachment:sales.csv#C5)
[^growth]: \`= (9.7 - 7.42) / 7.42\`
[^dealers]: [review.pdf](attachment:review.pdf#page=1:~:text=The%20dealer%20network,to%20138)
[^survey]: [review.pdf](attachment:review.pdf#page=1:~:text=In%20the%20autumn%20survey,year%20earlier)
[^both]: [review.pdf](attachment:review.pdf#page=2) and [sales.csv](attachment:sales.csv)
[^forecast]: QUERY
`;
const CHART = `\`\`\`chart
type: column
title: Revenue grew everywhere but in the West
unit: € million
source: attachment:sales.csv

| Region | Revenue 2024 | Revenue 2025 |
|---|---|---|
| North | 7.42 | 9.70 |
| West | 4.02 | 3.65 |
\`\`\``;

/** A figure of every origin, one that is not what its cell holds (€3.95 million), and one with no origin (64%). */
export const REPORT = `# Cloudcuckoo Cycles in 2025

Revenue in the North rose from €7.42 million[^n24] to **€9.7 million**.[^n25] That is growth of 30.7%.[^growth] The dealer network grew to 138 shops,[^dealers] and 87% of customers would recommend us.[^survey]

The West took €3.95 million.[^w25] Its largest dealer closed in March.[^both] Some 64% of its riders commute.

## Outlook

The board wants 150 dealers. We assume yearly growth of 8%. Revenue would then reach €27.4 million in 2026.[^forecast]

${CHART}

${NOTES}`;

export const DECK = `---
title: Cloudcuckoo Cycles in 2025
---

## The North led the year

- Revenue in the North rose from €7.42 million[^n24] to €9.7 million[^n25]
- That is growth of 30.7%[^growth]
- The dealer network grew to 138 shops[^dealers]

Notes: In the autumn survey, 87% of customers would recommend us.[^survey]

## Only the West shrank

${CHART}

## What comes next

- The West took €3.95 million[^w25]
- We assume yearly growth of 8%
- Revenue would then reach €27.4 million in 2026[^forecast]

${NOTES}`;

/** A model that computes a forecast, then writes these files, with the forecast's address for QUERY, and builds any deck. `judge` reads the claims. */
export function analystOf(files, judge) {
  const forecast = { sql: FORECAST_SQL, title: "Revenue forecast", assumptions: { "Yearly growth": 0.08 } };
  return startModel(({ turn, text, name }) => {
    if (judge && name === "claims") return judge({ text });
    const [address] = text.match(/query:[0-9a-f]{8}/g)?.slice(-1) ?? [];
    const writes = Object.entries(files).map(([path, content]) =>
      calls("files_write", { path, content: content.replaceAll("QUERY", address) }),
    );
    const builds = "deck.md" in files ? [calls("deck_build", { source: "deck.md", purpose: "final" })] : [];
    return [calls("tables_query", forecast), together(...writes), ...builds][turn] ?? says("Done.");
  });
}

/** A request for one task with this contract, with the sales figures and the annual review attached. */
export async function analysisRequest(studio, contract) {
  const upload = async (name, content) => (await studio.uploads.add(name, Readable.from([Buffer.from(content)]))).id;
  const skills = ["tables.query", "files.write", ...(contract.kind === "deck" ? ["deck.build"] : [])];
  return {
    ...oneStep({ maxRepairs: 0, ...contract }, { skills }),
    title: "Board report",
    brief: "Report on the year. The board wants 150 dealers.",
    attachments: [await upload("sales.csv", SALES), await upload("review.pdf", REVIEW)],
  };
}

export const REPORT_CONTRACT = { kind: "document", path: "report.md" };
export const DECK_CONTRACT = { kind: "deck", visionReview: false };
