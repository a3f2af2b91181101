import { expect, test } from "vitest";
import { contextWith } from "../../../test/support/contexts.ts";
import { readFile } from "../../formats/read.ts";
import { textRecordOf } from "../../sources/source-store.ts";
import { checkCitations, readCited } from "../citations/index.ts";
import { groundsOf } from "./grounds.ts";
import { excerptOf } from "./redact.ts";

const REVIEW = [
  {
    locator: "page=1",
    text: "Annual review 2025, SECRET draft.\n\nThe SECRET merger costs $77 million. Revenue rose to $5.1 million. The firm has 340 staff. Of them 150 drive. SECRET: 991 will go.",
  },
  {
    locator: "page=2",
    text: "The chair said that the year was hard but fair. SECRET talks began. We will open two depots.\n\nSECRET costs of 88 are in thousands here.\n\nWages 2,600\nSECRET bonus 993\n\nLeeds did well. It grew 9%. SECRET Hull did badly. It grew 9%. Crews were thanked for their",
  },
  { locator: "page=3", text: "patience and their good humour. SECRET page 994." },
  {
    locator: "page=4",
    text: "SECRET table follows.\n\n| Port | Calls | SECRET |\n|---|---|---|\n| Dover | 61 | 995 |\n| SECRET | 996 | 997 |",
  },
];
const SALES = `Sales in EUR thousand,,,,
Region,SECRET manager,Revenue,Change,SECRET pay
North,SECRET Ann,1900,12,981
SECRET South,SECRET Bob,982,-83,984
East,SECRET Cy,1000,7,985
${Array.from({ length: 300 }, (_, row) => `SECRET shop ${row},SECRET Di,986,87,988`).join("\n")}
West,SECRET Ed,800,3,989`;

const page = (place) => `[review](attachment:review.pdf#page=${place})`;
const sales = (place) => `[sales](attachment:sales.csv${place})`;

async function project() {
  const context = await contextWith({}, { brief: "" });
  const { parts } = await readFile("sales.csv", Buffer.from(SALES));
  for (const [title, stored] of [
    ["review.pdf", REVIEW],
    ["sales.csv", parts],
  ])
    await context.sources.add({
      kind: "attachment",
      address: `attachment:${title}`,
      title,
      mediaType: "",
      parts: stored,
    });
  return context;
}

/** The checks of any text against the excerpts of one text. */
async function excerptedFor(text) {
  const context = await project();
  const failures = async (checked) => {
    const tools = { ...context, contract: { figures: "traced" } };
    const checks = await checkCitations({ path: "a.md", text: checked }, tools, { target: "a.md", files: [] });
    return checks
      .filter(({ state }) => state !== "passed")
      .map(({ findings, reason }) => findings[0]?.problem ?? reason);
  };
  expect(await failures(text)).toEqual([]);
  const grounds = groundsOf(await readCited({ path: "a.md", text }, context));
  let excerpts = "";
  for (const { id } of await context.sources.list()) {
    const parts = excerptOf(grounds.filter((ground) => ground.text.source.id === id));
    await context.records.writeJson(textRecordOf(id), parts);
    excerpts += parts.map((part) => `${part.locator}\n${part.text}\n`).join("");
  }
  return { failures, excerpts };
}

test.each([
  ["a sentence", `Revenue was $5.1 million (${page("1:~:text=Revenue%20rose,5.1%20million")}).`, "5.1 m", "5.2 m"],
  [
    "a sentence found by the words before it",
    `It grew 9% (${page("2:~:text=did%20badly-,It%20grew%209")}).`,
    "9% ",
    "8% ",
  ],
  ["a page, and a year", `In 2025 the firm had 340 staff (${page(1)}).`, "340", "991"],
  ["a whole file", "The firm has 340 staff ([review](attachment:review.pdf)).", "340", "350"],
  ["a formula's inputs", `Drivers are 44% \`= 150 / 340\` of staff (${page(1)}).`, "44%", "54%"],
  ["a scale declared elsewhere on the page", `Wages were 2.6 million (${page(2)}).`, "million", "billion"],
  [
    "a quotation with an omission",
    `He said “the year was hard but fair … We will open two depots” (${page(2)}).`,
    "hard",
    "easy",
  ],
  ["a quotation across pages", `“Crews were thanked for their patience” (${page("2-3")}).`, "thanked", "blamed"],
  ["a table on a page", `Dover had 61 calls (${page(4)}).`, "61", "62"],
  ["a cell, with its title's scale", `The North sold €1.9 million (${sales("#C3")}).`, "€1.9 million", "€1,900"],
  ["a cell, with its title's currency", `The North sold €1.9 million (${sales("#C3")}).`, "€", "$"],
  ["a cell, with its sign", `The East changed by 7 (${sales("#D5")}).`, "by 7", "by −7"],
  ["a cell far down", `The West sold €800 thousand (${sales("#C306")}).`, "C306", "C305"],
  [
    "a table's cells, by their labels",
    `| Region | Revenue |\n|---|---|\n| North | 1,900 |\n| East | 1,000 |\n\nSource: ${sales("")}`,
    /1,900(.*)1,000/s,
    "1,000$11,900",
  ],
])("an excerpt for %s passes it, fails a tampered copy, and holds nothing else", async (_, text, was, now) => {
  const { failures, excerpts } = await excerptedFor(text);

  expect(await failures(text)).toEqual([]);
  expect(await failures(text.replace(was, now))).not.toEqual([]);
  expect(excerpts).not.toMatch(/SECRET|\b(77|8[378]|9[89]\d)\b/);
});

test("a cell travels in its place, with its label, its heading and its table's title", async () => {
  const { excerpts } = await excerptedFor(`The East sold €1 million (${sales("#C5")}).`);

  expect(excerpts).toContain(
    "Sales in EUR thousand\n| Region | … | Revenue | … | … |\n|\n|\n| East | … | 1000 | … | … |\n|",
  );
});

test("a page that is cited for no figure or quotation travels as its number alone", async () => {
  const text = `The firm did well (${page(1)}), as did its shops (${sales("")}).`;
  const { failures, excerpts } = await excerptedFor(text);

  expect(await failures(text)).toEqual([]);
  expect(excerpts.split("\n").sort()).toEqual(["", "", "page=1", "…", "…"]);
});
