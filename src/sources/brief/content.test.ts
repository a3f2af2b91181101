import { expect, test } from "vitest";
import { withContentOrdered } from "./content.ts";

const [charts, tables] = [{ min: 2, type: "bar" }, { min: 1 }];
const earlier = { language: "de", charts, tables };

test.each([
  ["Remove the chart", { language: "de", tables }],
  ["No table, please", { language: "de", charts }],
  ["Drop the price table and shorten the ending", { language: "de", charts }],
  ["No charts or tables", { language: "de" }],
  ["去掉表格", { language: "de", charts }],
  ["Replace the chart with a table", { language: "de", tables }],
  ["Replace the bar chart with a line chart", { ...earlier, charts: { min: 1, type: "line" } }],
  ["Include three tables", { ...earlier, tables: { min: 3 } }],
  ["Translate it into English", { ...earlier, language: "en" }],
])("the follow-up %j changes the clause that it names, and no other", (words, clauses) => {
  expect(withContentOrdered(words, earlier)).toEqual(clauses);
});

test.each([
  "Make it friendlier",
  "Add a chart",
  "Don't remove the chart",
  "Remove the chart's title",
  "Remove the second chart",
  "Remove the table of contents",
  "No pie charts",
  "Drop the table if it is too wide",
  "Explain why the old report had no table",
])("the follow-up %j loosens nothing", (words) => {
  expect(withContentOrdered(words, earlier)).toEqual(earlier);
});
