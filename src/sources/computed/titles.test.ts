import { expect, test } from "vitest";
import { titleOf } from "./titles.ts";

const SALES = [{ source: { title: "sales.csv" }, range: "A1:C9" }];

test.each([
  [{ "2024_revenue_million": 4.2, "2025_revenue_million": 5.1, growth_pct: 21 }, "Revenue and growth, 2024 and 2025"],
  [{ Region: "North", "Sales 2021": 1, "Sales 2022": 2, "Sales in 2023": 3 }, "Sales by region, 2021 to 2023"],
  [{ revenue: 1, units: 2, dealers: 3, returns: 4 }, "Revenue, units and other figures"],
  [{ "Cost (in EUR m)": 1, VAT: 2 }, "Cost and VAT"],
  [{ 2024: 1, 2025: 2 }, "Figures, 2024 and 2025"],
])("a result without a title is named by what its columns measure: %j", (row, subject) => {
  const result = { columns: Object.keys(row), rows: [Object.values(row)] };

  expect(titleOf(undefined, result, SALES)).toBe(`${subject}, computed from sales.csv`);
});
