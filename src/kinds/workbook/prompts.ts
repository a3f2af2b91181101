import { withExtension } from "../../core/paths.ts";
import { contentPromises } from "../content-clauses.ts";
import type { GuidanceContext } from "../making.ts";
import { DEFAULT_WORKBOOK } from "./builds.ts";
import { scenarioGuidance } from "./scenarios/prompts.ts";
import type { WorkbookContract } from "./spec/contract.ts";

export const PLANNING = `Choose "workbook" for a spreadsheet that calculates: a financial model, forecast, budget, quote or calculator, whose results follow when an input changes. A table that is only to be read in Excel is a document with "exports": ["xlsx"].
Contract: { "kind": "workbook", "path": "model.xlsx" }.
Usual tasks: research, if its inputs need facts; then one task (role analyst, tier standard, skills files.read, files.write, files.edit, sources.search, workbook.build) that writes model.md and builds it. A deck or report on its results is a task of its own, which depends on that one and cites the workbook's cells.`;

/** Its backticks are written as ´, so that it can be read here. */
export const EXAMPLE = `---
kind: workbook
title: "Corner Bakery: three-year plan"
subtitle: Amounts in euros
periods:
  month: Jan 2027 to Dec 2029
  year: 2027 to 2029
cases: [Base, Upside, Downside]
---

## Summary

| Year by year | Name | Formula by year | Unit |
|---|---|---|---|
| Revenue | ´annual_revenue´ | ´SUM(revenue)´ | € |
| **Profit** | ´annual_profit´ | ´SUM(profit)´ | € |
| *Margin* | ´margin´ | ´annual_profit / annual_revenue´ | % |
| Cash at the year's end | ´annual_cash´ | ´last(cash)´ | € |

| Key results | Name | Formula | Unit |
|---|---|---|---|
| Lowest cash | ´lowest_cash´ | ´MIN(cash)´ | € |
| First month in profit | ´break_even´ | ´IF(MAX(profit) > 0, MINIFS(month, profit, ">0"), "never")´ | month |

´´´chart
type: column
title: Revenue, profit and margin
series: annual_revenue, annual_profit
line: margin
´´´

## Inputs

| Sales and costs | Name | Value | Unit | Source |
|---|---|---|---|---|
| Loaves in the first month | ´start_loaves´ | 4,200 | loaves | Brief |
| Price | ´price´ | €4.50 | € a loaf | Brief |
| Ingredients | ´ingredient_share´ | 32% | % of revenue | Assumed: usual for a small bakery |
| Opening cash | ´opening_cash´ | €20,000 | € | Brief |

| By case | Name | Base | Upside | Downside | Unit | Source |
|---|---|---|---|---|---|---|
| Growth | ´growth´ | 2.0% | 3.0% | 0.5% | % a month | Assumed |

| By year | Name | 2027 | 2028 | 2029 | Unit | Source |
|---|---|---|---|---|---|---|
| Rent | ´rent´ | €2,400 | €2,500 | €2,600 | € a month | Assumed |

| Staff ´role´ | People ´people´ | Pay (€ a month) ´pay´ | Cost (€ a month) ´staff_cost = people * pay´ | Source |
|---|---|---|---|---|
| Baker | 2 | 3,100 | | Assumed |
| Counter | 3 | 1,900 | | Assumed |
| **Total** | ´SUM(people)´ | | ´payroll = SUM(staff_cost)´ | |

## Months

| Line | Name | Formula by month | Unit |
|---|---|---|---|
| Trading | | | |
| Loaves sold | ´loaves´ | ´IF(period = 1, start_loaves, prev(loaves) * (1 + growth))´ | loaves |
| Revenue | ´revenue´ | ´loaves * price´ | € |
| Ingredients | ´ingredients´ | ´revenue * ingredient_share´ | € |
| Rent and staff | ´fixed_costs´ | ´rent + payroll´ | € |
| **Profit** | ´profit´ | ´revenue - ingredients - fixed_costs´ | € |
| Cash | | | |
| **Closing cash** | ´cash´ | ´prev(cash, opening_cash) + profit´ | € |

## Checks

| Check | Test |
|---|---|
| The years add up to the months | ´SUM(annual_revenue) = SUM(revenue)´ |
| Cash has grown by the profit | ´last(cash) = opening_cash + SUM(annual_profit)´ |
`.replaceAll("´", "`");

const SYNTAX = `The rules. Each "## " starts a sheet, and "### " a section. Code places the cells, so never write an address such as B7.
- The headings Name, Value, Formula, Test, Unit, Format, Source and Note are always these English words. Everything else is in the workbook's language.
- A name is unique in the workbook, and must not look like a cell (q1, fy27, tax1). Names and formulas stand in backticks, without "=".
- "periods" and "cases" are optional. Periods may also be "Q1 2027 to Q4 2028", "Year 1 to Year 5", "Month 1 to Month 36" or a list, as "region: [North, South]". A table of inputs has one Value, or a column for every period, or one for every case; the cases get a drop-down, and a name means the chosen one's value. Only the chosen case is computed, so one that must stand beside it, or be cited, needs rows of its own.
- Under "Formula by month", one formula fills every month, and a name means that month's value; a yearly row gives that of the month's year. prev(x) is the period before, and 0 or prev(x, opening) in the first. period is 1, 2, 3…, and month or year the column's heading. first(x), last(x) and all(x) are a row's ends and all of it, which goes whole into a function; three periods back is IF(period > 3, INDEX(all(x), period - 3), 0).
- Under "Formula by year", SUM, AVERAGE, MIN, MAX, first and last of a monthly row take that year's months. Under plain "Formula" they take the whole row, as NPV and IRR always do. NPV discounts its first value too.
- A list, as for a quote, a budget or records, names its columns in its header, and leaves a calculated column's cells empty. Rows from its first bold total on hold single formulas. Sum a list up in another: \`spent = SUMIFS(amount, category, group)\`. Look up with INDEX and MATCH. Excel's usual functions work, financial ones too, but no TODAY, OFFSET, VLOOKUP, LET or spilling functions.
- Write inputs out: 1,200,000 and not 1.2m; 5% with its sign; dates as 2027-03-31. The unit sets the format (€, %, x, date, or any word), and a list takes it from the heading's brackets. "decimals: 2" in the front matter shows cents, as a quote needs, and a Format column may give Excel's code in backticks.
- A bold label is a total, an italic one a ratio, and a label alone a section. A Test, also "Test by year", is a comparison, and shows OK or FAIL; the overall status is added for you.
- A chart's type is column, bar, line, area, pie, doughnut or scatter, and "stacked: true" is allowed. Its series are rows of the same periods, columns of one list, or single values in adjacent rows.`;

const CRAFT = `A workbook worth sending
- The example shows the syntax, not the scope: a quote may be two sheets without periods, and a model needs every line that its reader would look for. Put the answer first, then inputs, calculations and checks.
- Every number that could change is an input, once, and never a formula of its own. Formulas hold no figures but such as 1 and 12, and stay short: give each step a row. Keep costs positive and subtract them, and keep amounts in whole units, not thousands.
- Text is not recalculated, so state no result in it. Use a line of text for what the model leaves out or takes for granted.
- Tests prove that the arithmetic holds together whatever the inputs: totals agree two ways, the balance sheet balances. Whether the business does well, as in "cash stays positive", is a result and no test. Never bend an input to make a result look good.
- Write in the language of the brief, unless it asks for another.`;

const ORIGINS = `Every input says in its Source where it comes from: "Brief" for a figure that the user gave, exactly as given; or "Assumed", with a short reason, for one that you chose. Never call your own guess the brief's. What follows from other figures is a formula, and no input.`;

const CITING = `For an input from a source, copy the mark that its sentence or row shows there, right after the figure: "€4.50[^kqfbt7C]", where C is the cell's column. Leave Source empty, since the source's name is set there for you. Never make a mark up, and write no note for it. Without a mark, link the page in Source: [Lease](attachment:lease.pdf#page=2). Code compares each figure with that place. Sum long tables up with a query, and cite its results. In the front matter, say what each attachment is: files: { sales.csv: Till records }`;

export function guidanceFor(contract: WorkbookContract, { files, revising, canCite }: GuidanceContext): string {
  const { path = DEFAULT_WORKBOOK, terms, language, avoid, charts } = contract;
  const source = withExtension(path, "md");
  const changes = revising && files.has(source);
  const opening = changes
    ? "You are changing a workbook. Keep its names and all that was not asked for. Edit its"
    : "You are making an Excel workbook. Write it as";
  const checked = [
    "Every formula is recomputed: none gives an error, and every test holds.",
    ...(terms?.length ? [`These stand in its cells: ${terms.map((term) => `"${term}"`).join(", ")}.`] : []),
    ...contentPromises({ language, avoid, charts }),
  ];
  return [
    `${opening} Markdown in ${source}, then call workbook_build with { "source": "${source}" }. It answers with the results and any faults: edit the file and build again until there are none.`,
    ...(changes ? [SYNTAX] : [`An example:\n\n${EXAMPLE}`, SYNTAX, CRAFT]),
    canCite ? `${ORIGINS}\n${CITING}` : ORIGINS,
    ...scenarioGuidance(contract),
    ["What is checked", ...checked.map((line) => `- ${line}`)].join("\n"),
  ].join("\n\n");
}
