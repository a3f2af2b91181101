import { expect, test } from "vitest";
import { CITED_SOURCES, INTERNALS, withFootnotes } from "../../../test/support/cited-work.ts";
import { build, withCover } from "../../../test/support/decks.ts";
import { retype, savedAfter } from "../../../test/support/office-edits.ts";
import { carryEdits } from "../../formats/carry-edits.ts";
import { readSlides } from "../../formats/pptx/slide-text.ts";

const built = async (source) => (await build(source, { sources: CITED_SOURCES })).bytes;
const slidesOf = async (text) => readSlides(await built(withFootnotes(withCover(text))), "deck.pptx").slice(1);

const DECK = `## Revenue is $5.1 million[^p2]

- From $4.2 million[^p1] to $5.1 million[^p2], up $0.9 million \`= 5.1 - 4.2\` on the year
- Prices rose 3%[^w1], and we expect 5%[^guess]

Notes: Say that 65% \`= 150 / 230\` renewed[^p3].

So query:aaaa1111 shows.

<!-- See [the log](attachment:review.pdf#page=3:~:text=a)[^p1]: 65% \`= 150 / 230\` -->

## Regions

| Region | 2025 | Order |
|---|---|---|
| North | 190[^xC2] | [41](query:bbbb2222#B2 "= 82 / 2") |
| South | 140[^xC3] | <query:bbbb2222> |`;

test("no address, handle or raw formula reaches a slide or its notes", async () => {
  const slides = await slidesOf(DECK);

  expect(slides.flatMap(({ text, notes }) => [text, notes]).join("\n")).not.toMatch(INTERNALS);
  expect(slides[0].text).toContain("From $4.2 million to $5.1 million[1], up $0.9 million on the year");
  expect(slides[0].text).toContain("[a] Assumption: prices hold.\nSources: [1] review.pdf, page 3; [2] Market outlook");
  expect(slides[0].notes).toMatch(/^Say that 65% renewed.\nSo Comp.*\n\$0.9 million: calculated as 5.1 minus 4.2\n/s);
  expect(slides[1].text).toMatch(/2025\[3\].*\b190\b[^[]/s);
});

test("a slide with one source has one line and no marks, and the last slide lists the source once", async () => {
  const [first, , last] = await slidesOf("## A\n\n- 4.2[^p1]\n- 5.1[^p2]\n\n## B\n\n340[^p3] staff");

  expect(first.text).toContain("4.2\n5.1\nSource: review.pdf, page 3");
  expect(last.text.match(/.*review.*/g)).toEqual(["[1] review.pdf, pages 3–4"]);
});

test("a source line that is a bare address shows the source's name, and two queries stay two", async () => {
  const [first, , last] = await slidesOf("## A\n\nUp\n\nSource: query:aaaa1111\n\n## B\n\n4%[^q2]");

  expect(first.text).toContain("Up\nSource: Computed from sales.csv (calculation 1)");
  expect(last.text).toContain(
    "[1] Computed from sales.csv (calculation 1)\n[2] Computed from sales.csv (calculation 2)",
  );
});

test.each([
  ["a title", "## Growth of 5%[^guess]\n\nSoon", "Assumption: prices hold."],
  ["a divider", "# Outlook\n\nGrowth of 5%[^guess]", "Assumption: prices hold."],
  ["a big number", "## A\n\n- **5%**[^guess] growth", "Assumption: prices hold."],
  ["a chart", "## A\n\n```chart\n| Year | Sales |\n|-|-|\n| 2026 | 5[^guess] |\n```", "Assumption: prices hold."],
  [
    "a computed result",
    "## A\n\nSales reach 5.9[^f1]",
    "5.9\nSource: Forecast, computed from sales.xlsx, assuming yearly growth 15%",
  ],
  ["one of many sources", "## A\n\n5.9[^f1] 1[^q1] 2[^q2] 3[^p1]", "[1] Forecast, assuming yearly growth 15%; [2]"],
])("the assumption behind %s stands on its slide", async (_, slide, words) => {
  expect((await slidesOf(slide))[0].text).toContain(words);
});

test("a cover shows what its computed result assumes", async () => {
  const [cover] = readSlides(await built(withFootnotes(withCover("Sales reach 5.9[^f1]\n\n## A\n\nB"))), "deck.pptx");

  expect(cover.text).toContain("Forecast, assuming yearly growth 15%");
});

test.each([
  ["- **€244,800** a year, at 2026 prices", "4.8 * 60% * 1000 * 85", "€244,800: calculated"],
  ["€139,400 if borrowed at 4.1%", "3400000 * 4.1%", "€139,400: calculated"],
  ["14 years for 12 MWh", "3400000 / 244800", "14 years: calculated"],
  ["Output moved -25% at 3 sites", "150 / 200 - 1", "−25%: calculated"],
  ["Up\n\nNotes: Some 65% of 230 renewed in 2026", "150 / 230", "65%: calculated"],
  ["Most of the 230 renewed", "150 / 230", "Calculated"],
  ["$5 million, or 5%", "10 - 5", "Calculated"],
])("the notes label a formula with the figure that it gives, or with none: %s", async (line, formula, label) => {
  const [{ notes }] = await slidesOf(`## A\n\n${line}[^n]\n\n[^n]: \`= ${formula}\``);

  expect(notes).toContain(`Behind the figures:\n${label} as`);
});

test.each([
  ["65% of 230[^both]", "Source: review.pdf, page 4 (65% calculated from it)"],
  ["| B |\n|-|\n| 65%[^both] |", "Source: review.pdf, page 4 (figures calculated from it)"],
  ["Most[^both]", "Source: review.pdf, page 4 (figures calculated from it)"],
  ["65%[^both], 3%[^w1]", "Sources: [1] review.pdf, page 4 (65% calculated from it); [2] Market outlook"],
  ["65%[^sum] of 230[^p3]", "Source: review.pdf, page 4; own calculation (65%)"],
  ["230[^p3]\n\nNotes: 65%[^both]", "Source: review.pdf, page 4"],
])("the foot tells a calculated figure from one that the source states: %s", async (body, foot) => {
  const [first, second] = await slidesOf(`## A\n\n${body}\n\n## B\n\n230[^p3]`);

  expect(first.text.split("\n")).toContain(foot);
  expect(second.text).not.toContain("calculated");
});

test("a mark goes to a column's heading only if every cell that says something has it", async () => {
  const rows = "| x | 1[^w1] | Shut[^p1] |\n| y | 2[^w1] | Open[^p1] |\n| z | – | Our view |";
  const [{ text }] = await slidesOf(`## A\n\n| Site | Sales | Why |\n|-|-|-|\n${rows}`);

  expect(text).toContain("Sales[1] | Why\nx | 1 | Shut[2]\ny | 2 | Open[2]");
});

test("edits in PowerPoint carry back past merged marks, formulas and workings", async () => {
  const source = withFootnotes(withCover(DECK));
  const bytes = await built(source);
  const steps = [
    retype("{4.2>4.3} million"),
    retype("the {year>quarter}"),
    retype("expect {5>6}%"),
    retype("{Say>Add} that"),
  ];

  expect(await carryEdits({ path: "deck.pptx", built: bytes, edited: savedAfter(bytes, ...steps), source })).toEqual({
    source: source
      .replace("$4.2", () => "$4.3")
      .replace("the year", "the quarter")
      .replace("expect 5", "expect 6")
      .replace("Say that", "Add that"),
    left: [],
  });
});

const NAMED = "files: { sales.xlsx: Company sales data, review.pdf: Annual review }";
const RESULT = {
  address: "query:cccc3333",
  title: "Revenue, computed from sales.xlsx",
  inputs: ["attachment:sales.xlsx"],
};
const namedSlides = async (text, result = RESULT) =>
  readSlides((await build(withCover(text, NAMED), { sources: [result] })).bytes, "deck.pptx").slice(1);

test("files that the author names, and what is computed from them, need no numbers and no last slide", async () => {
  const slides = await namedSlides(
    "## Sales\n\n- Up [12%](query:cccc3333)\n- North [190](attachment:sales.xlsx)\n- Costs [fell](attachment:review.pdf#page=3)",
  );

  expect(slides).toHaveLength(1);
  expect(slides[0].text).toContain("Up 12%\nNorth 190\nCosts fell\nSources: Company sales data; Annual review, page 3");
});

test("a web page beside a named file is still numbered and listed, from 1", async () => {
  const [slide, list] = await namedSlides(
    "## Sales\n\n- North [190](attachment:sales.xlsx)\n- Prices [rose](https://example.com/p)",
  );

  expect(slide.text).toContain("rose[1]");
  expect(list.text).toMatch(/^Sources\n\[1\] rose · example.com\n(?!\[)/);
});

test("a result that rests on an assumption, or on a file without a name, is not credited to a named file alone", async () => {
  const cited = "## Sales\n\n- Up [12%](query:cccc3333)";
  const [assuming] = await namedSlides(cited, { ...RESULT, assumptions: [{ name: "growth", value: 0.05 }] });
  const [joined] = await namedSlides(cited, {
    ...RESULT,
    title: "Margin, computed from sales.xlsx; costs.csv",
    inputs: ["attachment:sales.xlsx", "attachment:costs.csv"],
  });

  expect(assuming.text).toContain("Revenue, computed from Company sales data, assuming growth 5%");
  expect(joined.text).toContain("Margin, computed from sales.xlsx; costs.csv");
});
