import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { byTask, post, writes } from "../runs/scripts.ts";
import { calls, says } from "./model-server.ts";
import { oneStep, studioWith } from "./studio.ts";

export const csv = (rows, header = "Region,Revenue,Units") => `${[header, ...rows].join("\n")}\n`;
export const SALES = csv(["North,48213,310", "South,35120,275", "West,20480,140"]);
/** In another order, with a region more and one less. */
export const NEXT_SALES = csv(["South,61377,402", "East,15250,96", "North,45900,298"]);
export const SAME_ORDER = csv(["North,50100,320", "South,36000,280", "West,20480,140"]);

export const BY_REGION = "SELECT Region, SUM(Revenue) AS Revenue FROM sales GROUP BY Region ORDER BY Revenue DESC";

/** The turns of a writer who runs these queries and then writes `text`, in which Q1, Q2… after `query:` stand for them. */
export function writerTurns(text, queries = [], path = "post.md") {
  const write = (request) => {
    const results = request.messages
      .filter(({ role }) => role === "tool")
      .map(({ content }) => /query:\w{8}/.exec(content)?.[0]);
    return writes(
      path,
      text.replace(/query:Q(\d)/g, (_, number) => results[number - 1]),
    );
  };
  return [
    ...queries.map((query) =>
      calls(query.code ? "tables_analyse" : "tables_query", query.code ? query : { sql: query }),
    ),
    write,
  ];
}

/** A model that writes `text`, and leaves every sentence as it is unless `more` says otherwise. */
export const scriptOf = (text, queries, more = {}) =>
  byTask({ draft: writerTurns(text, queries), rewrites: says({ rewrites: [] }), ...more });

export const reportRequest = (clauses = {}) => oneStep(post({ figures: "traced", maxRepairs: 1, ...clauses }));

/** Rewrites the sentence that the model is shown with these words in it. */
export const rewriting =
  (...changes) =>
  (request) => {
    const shown = [...request.text.matchAll(/^id (\d+)\nBefore: .*\nNow: (.*)/gm)];
    const rewrites = changes.flatMap(([words, rewrite]) =>
      shown
        .filter((each) => each[2].includes(words))
        .map(([, id, now]) => ({
          id,
          text: typeof rewrite === "string" ? now.replace(words, rewrite) : rewrite(now, request.text),
        })),
    );
    return says({ rewrites });
  };

export const cell = (label, place) => `[^${label}]: [sales.csv](attachment:sales.csv#${place})`;

export const REPORT = `# Sales

## North brings in about 48,000

North sold €48,213[^a] and South €35,120[^b]. North was ahead by 37.3%[^f]. We assume growth of 5% next year.

| Region | Revenue | Units |
|---|---|---|
| North | 48,213 | 310 |
| South | 35,120 | 275 |
| West | 20,480 | 140 |

Source: [sales.csv](attachment:sales.csv)

\`\`\`chart
type: bar
title: Revenue by region
source: query:Q1
| Region | Revenue |
|---|---|
| North | 48213 |
| South | 35120 |
| West | 20480 |
\`\`\`

Prices are set each spring.

${cell("a", "B2")}
${cell("b", "B3")}
[^f]: \`= (48213 - 35120) / 35120\`
`;

/** A finished project, and the ways to refresh and read it. */
export async function projectOf(
  text,
  { files = { "sales.csv": SALES }, queries = [], turns, clauses, script, request } = {},
) {
  const studio = await studioWith(script ?? scriptOf(text, queries, turns));
  const upload = (some) => Promise.all(Object.entries(some).map(([name, content]) => studio.upload(name, content)));
  const first = await studio.run({ ...(request ?? reportRequest(clauses)), attachments: await upload(files) });
  expect(first.failure).toBeNull();
  const { id } = first;
  const at = (path) => join(studio.files.workingCopy(id), path);
  const open = async (some, more) => studio.projects.refresh(id, { attachments: await upload(some), ...more });
  return {
    ...{ studio, id, at, open },
    text: (path = "post.md") => readFile(at(path), "utf8"),
    refresh: (some, more) => studio.settle(open(some, more)),
    asked: () => studio.model.requests.filter(({ name }) => name === "rewrites"),
  };
}

export const report = (more) => projectOf(REPORT, { queries: [BY_REGION], ...more });
export const sentence = (words, ...notes) => `# Sales\n\n${words}\n\n${notes.join("\n")}\n`;
export const findingsOf = ({ checks }, id) =>
  checks.filter((check) => check.id === id).flatMap(({ findings }) => findings.map(({ problem }) => problem));
