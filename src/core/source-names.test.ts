import { expect, test } from "vitest";
import { formulaInWords, SourceNames } from "./source-names.ts";
import { printedAddress } from "./source-places.ts";
import { wordingFor } from "./wording.ts";

const sources = [
  { address: "https://example.org/rail", title: "Rail in 2025" },
  { address: "query:aaaa1111", title: "Computed from sales.csv" },
  { address: "query:bbbb2222", title: "Computed from sales.csv" },
  {
    address: "query:cccc3333",
    title: "Revenue forecast, computed from sales.xlsx",
    assumptions: [
      { name: "Yearly growth", value: 0.05 },
      { name: "unitPrice", value: 0.4 },
    ],
  },
];
const names = new SourceNames(sources);

test.each([
  ["attachment:annual%20review.pdf#page=3:~:text=Revenue%20rose,to%205.1", "annual review.pdf, page 3"],
  ["attachment:notes.docx#section=2:~:text=Staff", "notes.docx"],
  ["attachment:notes.md#:~:text=Staff", "notes.md"],
  ["attachment:sales.xlsx#Q3!C7", "sales.xlsx, sheet Q3, cell C7"],
  ["attachment:sales.xlsx#'Q3 plan'!A1:D9", "sales.xlsx, sheet Q3 plan, cells A1:D9"],
  ["attachment:sales.csv#C7", "sales.csv, cell C7"],
  ["attachment:100%.pdf", "100%.pdf"],
  ["https://example.org/rail#:~:text=Trains", "Rail in 2025"],
  ["https://unopened.example/a#b", "unopened.example"],
  ["query:dddd4444", "Computed from the attached tables"],
  ["query:cccc3333#B2", "Revenue forecast, computed from sales.xlsx, assuming yearly growth 5%, unit price 0.4"],
])("%s is named for a reader", (address, name) => {
  expect(names.name(address)).toBe(name);
});

test("several places of one source are named together, and many cells by their sheet", () => {
  const pages = [9, 3, 4, 3].map((page) => `attachment:a.pdf#page=${page}:~:text=x`);
  const cells = (...places) => places.map((place) => `attachment:a.xlsx#Q3!${place}`);
  expect(names.nameAll(pages)).toBe("a.pdf, pages 3–4, 9");
  expect(names.nameAll(cells("C10", "C7"))).toBe("a.xlsx, sheet Q3, cells C7, C10");
  expect(names.nameAll(cells("A1", "A2", "A3", "A4", "A5"))).toBe("a.xlsx, sheet Q3");
});

test("two results with one title are told apart, and one cited alone has no number", () => {
  expect(names.name("query:aaaa1111")).toBe("Computed from sales.csv (calculation 1)");
  expect(names.name("query:bbbb2222#B2")).toBe("Computed from sales.csv (calculation 2)");
  expect(new SourceNames(sources, { citedIn: "[a](query:bbbb2222)" }).name("query:bbbb2222")).toBe(
    "Computed from sales.csv",
  );
});

test("a printed web address has no text fragment", () => {
  expect(printedAddress("https://example.org/a#:~:text=b")).toBe("https://example.org/a");
  expect(printedAddress("https://example.org/a#top:~:text=b")).toBe("https://example.org/a#top");
});

test.each([
  ["= 150 / 230", "150 divided by 230"],
  ["= (5.1 - 4.2) / 4.2 = 21%", "(5.1 minus 4.2) divided by 4.2"],
  ["= 5.1 - 4.2 / 4.2", "5.1 minus (4.2 divided by 4.2)"],
  ["= 1 + 2 - 3 - (4 + 5)", "1 plus 2 minus 3 minus (4 plus 5)"],
  ["= 3400000 / 1250.55555", "3\u00a0400\u00a0000 divided by 1250.55555"],
  ["= 8 / 4 / 2", "(8 divided by 4) divided by 2"],
  ["= 1,200 * (1 + 5%) ^ -3", "1,200 times ((1 plus 5%) to the power of (−3))"],
])("the formula %s is put in words that can be read in one way only", (formula, words) => {
  expect(formulaInWords(formula)).toBe(`Calculated as ${words}`);
});

test("code that is no arithmetic is not put in words", () => {
  expect(["=SUM(A1:A3)", "x = 1 + 2"].map((code) => formulaInWords(code))).toEqual([null, null]);
});

test("names and formulas follow the document's language", () => {
  expect(new SourceNames(sources, { language: "de" }).name("attachment:a.xlsx#Q3!C7")).toBe(
    "a.xlsx, Blatt Q3, Zelle C7",
  );
  expect(formulaInWords("= (5 - 4) / 4", wordingFor("zh-CN"))).toBe("计算方法：（5 减 4） 除以 4");
});

test("a chart or comment on a sheet is named by its sheet", () => {
  expect(names.name("attachment:model.xlsx#Summary!notes")).toBe("model.xlsx, sheet Summary");
});
