import { CHART_LIMITS } from "./model.ts";

export const CHART_EXAMPLE = `\`\`\`chart
type: column
title: Revenue by region
unit: EUR thousand
source: query:3fa9c1d2
highlight: North

| Region | 2023 | 2024 |
|---|---|---|
| North | 1,200 | 1,350 |
| South | 980 | 1,010 |
\`\`\``;

/** For whoever writes a document or a deck. It follows `CHART_EXAMPLE`, whose names it uses. */
export const CHART_GUIDE = `A chart is a block of settings above a table of plain numbers, with a column for each series. Choose the type by the claim:
- Which is largest: bar, with "sort: descending". It also suits long names.
- Change over time: column for a few periods, line for many or for several series, area for a total and its parts.
- Parts of a whole: doughnut or pie (one series, up to six parts). To compare wholes, column or bar with "stacked: true", or "stacked: percent" for shares.
- How one figure became another: waterfall. The first row is the start, the next are signed steps, and the last is the total, which they must add up to. "totals: Name" makes a row a subtotal. Its source must hold the totals as well as the steps.
- An amount with a rate: column, with "line: Margin" for a series named "Margin (%)".
- Whether two measures go together: scatter, with the columns name, x and y.
Make the point visible, with the table's own names:
- "highlight: North" makes those rows or series stand out. Most charts should have it.
- "note: North: Won the rail contract" is a call-out of a few words, ${CHART_LIMITS.notes} at most. "note: North, 2024: …" picks the series.
- "target: Plan 1,300" draws a line at that level.
- "format: €0.0m" (or 0%, +0.0) rounds the labels and adds signs, but never scales. "labels:" is all, ends or none.
Figures in notes and targets need an origin like any other. Say the unit once, under "unit", and give a series the same name in every chart, so that it keeps its colour. Up to 12 bars and 5 series read well. Leave out "source" when the figures come from the brief.`;
