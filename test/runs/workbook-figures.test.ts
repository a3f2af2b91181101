import { expect, test } from "vitest";
import { recipeRecordOf } from "../../src/core/recipe.ts";
import { readFile } from "../../src/formats/read.ts";
import { agrees } from "../../src/sources/figures/agreement.ts";
import { figuresIn } from "../../src/sources/figures/read.ts";
import { statementsOf } from "../../src/sources/statements.ts";
import { projectOf, sentence } from "../support/refreshing.ts";
import { shownAs, workbookOf } from "../support/workbooks.ts";

const ACCOUNTS = String.raw`_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)`;

test.each([
  [1235, "#,##0", ["1,235"], ["1.235"]],
  [1199.6, '"$"#,##0', ["$1,200", "$1,199.60"], ["€1,200"]],
  [1.235, "0.00 €", ["€1.24", "€1.235"], ["€1,235"]],
  [0.12534, "0.0%", ["12.5%", "12.534%"], ["0.125%"]],
  [-1234.5, ACCOUNTS, ["−$1,234.50", "a loss of $1,234.50"], ["$1,234.50", "−€1,234.50"]],
  [-1234.5, "#,##0.00 €;(#,##0.00 €)", ["−€1,234.50"], ["€1,234.50"]],
  [-5, "[$€-413] 0", ["−€5"], ["€5"]],
  [-12, "0;[Red]0", ["−12"], ["12"]],
  [0, ACCOUNTS, ["$0"], ["$1"]],
  [1234567, '"$"0.0,,"M"', ["$1.2 million", "$1,234,567"], ["$1.20"]],
  [1234567, "#,##0,", ["1,234,567", "1.2 million"], ["1,235"]],
  [1234567, '#,##0," TEUR"', ["€1.2 million"], ["€1,235"]],
  [1234567, '#,##0," Tsd. €"', ["€1.2 million"], ["€1,235"]],
  [1234567, '#,##0," T€"', ["€1.2 million"], ["€1,235"]],
  [-0.125, "▲0.0%;▼0.0%", ["−12.5%"], ["12.5%"]],
  [-1200, "#,##0;#,##0-", ["−1,200"], ["1,200"]],
  [12345, "0.00E+00", ["12,345"], ["1.23"]],
  [1.25, "# ?/?", ["1.25"], ["4"]],
  [1.5625, "[h]:mm", ["37.5 hours", "37:30"], ["13:30"]],
])("%s under %s supports %j, and not %j", async (value, format, right, wrong) => {
  const { parts } = await readFile(
    "a.xlsx",
    workbookOf({
      Data: [
        ["Shop", "Result"],
        ["Quay", shownAs(value, format)],
      ],
    }),
  );
  const { figures, labels } = statementsOf(parts[0]).at(-1);
  const holds = (claim) => figures.some((stated) => agrees(figuresIn(claim)[0], stated));

  expect(figures).toHaveLength(1);
  expect([...right, ...wrong].filter(holds)).toEqual(right);
  if (!/[hT]/.test(format)) expect(labels).toEqual(["Quay"]);
});

const sales = (revenue, margin, { money = '"$"#,##0', share = "0.0%", month = "mmm-yy", merges = ["A2:A3"] } = {}) => ({
  "sales.xlsx": workbookOf({
    Sales: {
      rows: [
        ["Region", "Month", "Revenue", "Margin"],
        ["North", shownAs(45658, month), shownAs(7300, money), shownAs(0.31, share)],
        [null, shownAs(45689, month), shownAs(revenue, money), shownAs(margin, share)],
      ],
      merges,
    },
  }),
});
const TEXT = sentence(
  "February brought $48,214[^a] at a margin of 12.5%[^b].",
  "[^a]: [sales.xlsx](attachment:sales.xlsx#Sales!C3)",
  "[^b]: [sales.xlsx](attachment:sales.xlsx#Sales!D3)",
);
/** These are read as release 0.1.0 read every workbook. */
const BARE = { money: 0, share: 0, month: 14, merges: [] };

test.each([
  ["formatted cells", {}],
  ["cells that were stored without their formats", BARE],
])("figures from %s are traced and refreshed", async (_, look) => {
  const project = await projectOf(TEXT, { files: sales(48213.6, 0.12534, look) });

  expect(await project.refresh(sales(50100.2, 0.1418))).toMatchObject({ status: "done" });
  expect(await project.text()).toContain("February brought $50,100[^a] at a margin of 14.2%[^b].");
});

test("a figure in dollars is not refreshed from a cell that turns out to be in euros", async () => {
  const project = await projectOf(TEXT, { files: sales(48213.6, 0.12534, BARE) });

  const refreshed = await project.refresh(sales(50100.2, 0.1418, { money: "#,##0 €" }));

  expect(JSON.stringify(refreshed.refresh)).toContain("another unit, scale or currency");
  expect(await project.text()).not.toContain("$50,100");
});

test("a column is found again when its row of units has joined its heading", async () => {
  const text = sentence("Quay took 4,820[^a].", "[^a]: [sales.csv](attachment:sales.csv#B3)");
  // A row with a label of its own is stored apart from the header, as release 0.1.0 stored every row of units.
  const project = await projectOf(text, { files: { "sales.csv": "Shop,Revenue\nAll in,EUR\nQuay,4820\nHill,310" } });

  await project.refresh({ "sales.csv": "Shop,Revenue\n,EUR\nQuay,5170\nHill,290" });

  expect(await project.text()).toContain("Quay took 5,170[^a].");
});

test("a figure is refreshed when its currency has moved from a row of its own into its heading", async () => {
  const text = sentence("Quay took €4,820[^a].", "[^a]: [sales.csv](attachment:sales.csv#B3)");
  const project = await projectOf(text, { files: { "sales.csv": "Shop,Revenue\nAll in,EUR\nQuay,4820\nHill,310" } });

  await project.refresh({ "sales.csv": "Shop,Revenue\n,EUR\nQuay,5170\nHill,290" });

  expect(await project.text()).toContain("Quay took €5,170[^a].");
});

test("a result from a table in thousands is cited by its cell, and refreshed", async () => {
  const thousands = (quay) => ({ "sales.csv": `EUR thousand\nShop,Revenue\nQuay,${quay}\nHill,640` });
  const SUM = "SELECT SUM(Revenue) AS Revenue FROM sales";
  const cited = (amount) => sentence(`The shops took ${amount}[^a].`, "[^a]: [Revenue](query:Q1#A2)");
  const project = await projectOf(cited("€1.84 million"), { files: thousands(1200), queries: [SUM] });

  await project.refresh(thousands(1500));

  expect(await project.text()).toContain("The shops took €2.14 million[^a].");
});

test("a query of release 0.1.0 is run again, though its workbook's columns now have units", async () => {
  const text = sentence("Both months brought $55,514[^a].", "[^a]: [Revenue](query:Q1)");
  const queries = ["SELECT SUM(Revenue) AS Revenue FROM sales"];
  const project = await projectOf(text, { files: sales(48214, 0.1, BARE), queries });
  const [, id] = /query:(\w{8})/.exec(await project.text());
  await (await project.studio.files.records(project.id)).remove(recipeRecordOf(`query:${id}`));

  await project.refresh(sales(50100, 0.1));

  expect(await project.text()).toContain("Both months brought $57,400[^a].");
});

test("a word in a column's first row does not let its numbers take a unit unseen", async () => {
  const text = sentence("Hill shipped 310[^a].", "[^a]: [sales.csv](attachment:sales.csv#B3)");
  const project = await projectOf(text, { files: { "sales.csv": "Shop,Shipped\nQuay,none\nHill,310" } });

  const { refresh } = await project.refresh({ "sales.csv": "Shop,Shipped\nQuay,none\nHill,290 kg" });

  expect(JSON.stringify(refresh)).toContain("another unit, scale or currency");
});
