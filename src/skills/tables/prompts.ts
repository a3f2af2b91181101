import type { Assumption } from "../../core/recipe.ts";

export const QUERY =
  "Compute figures from the attached tables with one SQLite SELECT, never in your head. The result becomes a source to cite " +
  "and chart. Name its columns in words, and ROUND as the document will. Every number in it must be computed from the tables: " +
  'SELECT 42 is refused. Declare a rate or amount of your own under `assumptions`: "VAT rate" is then the parameter :vat_rate.';

export const ANALYSE =
  "Compute what SQL cannot, such as growth rates, percentiles, correlations, regressions and forecasts, in a few lines of " +
  "JavaScript. The result becomes a source to cite and chart. Declare every rate or amount of your own under `assumptions`: " +
  "one that is typed into the code is refused.";

export const CODE =
  "The body of a function that returns rows: objects whose keys name the columns in words, with units. `tables.sales` is " +
  "the list of that table's rows, keyed by column name; dates are ISO text, and empty cells null. Also at hand: " +
  '`assumptions["Yearly growth"]`, `round(x, digits)` and simple-statistics as `ss` (sum, mean, median, quantile, ' +
  "sampleStandardDeviation, sampleCorrelation, linearRegression, linearRegressionLine, rSquared). Example: " +
  'const last = tables.sales.at(-1); return [1, 2].map((n) => ({ Year: last.Year + n, "Forecast revenue": round(last.Revenue * (1 + assumptions["Yearly growth"]) ** n) }));';

export const TITLE = 'What the result shows, for readers, with no figures: "Revenue by region, 2025"';

export const ASSUMPTIONS =
  'Numbers that the tables do not hold, by a name in plain words. A percentage is a share: {"Yearly growth": 0.05}';

export const NO_TABLES = "No attachment of this project holds a table that can be queried.";

export const NO_ROWS = {
  sql: "The query gives no rows, so there is nothing to cite. Check how the values are spelt, with SELECT DISTINCT.",
  javascript:
    "The analysis gives no rows, so there is nothing to cite. Check how the values are spelt, with tables_list.",
};

export const sampleOf = (shown: number, all: number) =>
  shown < all
    ? `A sample, the first ${shown} of ${all} rows. Compute from all of them, never from these:`
    : "All its rows:";

export const amountsAreIn = (scale: string) =>
  `Its title says that amounts are in ${scale}, and so are their sums. If you change the scale, name the new one in the column.`;

export const chartResult = (address: string) =>
  `The result is stored. For a chart of it, write the line \`source: ${address}\`; under a table of it, \`Source: [what it shows](${address})\`.`;

export const stateAssumptions = (assumptions: Assumption[]) =>
  `It rests on ${assumptions.map(({ name, value }) => `"${name}" = ${value}`).join(", ")}. A document that uses it must state ` +
  'each with its value, as an assumption ("We assume that …"), or cite the source that gives it. A share may be written as a ' +
  "percentage. Until then its figures count as untraced. If you are writing notes, pass this on.";
