import { expect, test } from "vitest";
import { cell, NEXT_SALES, projectOf } from "../support/refreshing.ts";

const REPORT = `# Sales

\`\`\`figures
highlight: €48,213

- **€48,213**[^a] North
- **€35,120**[^b] South
\`\`\`

\`\`\`from-to
source: attachment:sales.csv

| Region | Revenue | Units |
|---|---|---|
| North | 48,213 | 310 |
| South | 35,120 | 275 |
| West | 20,480 | 140 |
\`\`\`

${cell("a", "B2")}
${cell("b", "B3")}
`;

test("a refresh brings a component's figures, rows and highlight up to date", async () => {
  const { refresh, text } = await projectOf(REPORT);

  const project = await refresh({ "sales.csv": NEXT_SALES });

  expect(project.status).toBe("done");
  expect(await text()).toContain("highlight: €45,900\n\n- **€45,900**[^a] North\n- **€61,377**[^b] South\n```");
  expect(await text()).toContain("| South | 61,377 | 402 |\n| East | 15,250 | 96 |\n| North | 45,900 | 298 |\n```");
});
