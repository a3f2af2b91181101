import fc from "fast-check";
import { expect, test } from "vitest";
import { LengthSchema } from "../../../core/clauses.ts";
import { readBrief } from "./index.ts";
import { readLength } from "./length.ts";

const about = (n, unit) => ({ min: Math.round(n * 0.9), max: Math.round(n * 1.1), ...(unit && { unit }) });
const unit = "characters";

test.each([
  ["Write a 1200-word blog post arguing that code review should take less than a day.", about(1200)],
  ["An essay of 600+ words", { min: 600 }],
  ["No less than 1,500 words, please", { min: 1500 }],
  ["Keep it under 200 words.", { max: 199 }],
  ["It must not exceed 750 words", { max: 750 }],
  ["Don't go over 400 words", { max: 400 }],
  ["more than 800 words", { min: 801 }],
  ["100 to 120 words", { min: 100, max: 120 }],
  ["between 1,000 and 1,500 words", { min: 1000, max: 1500 }],
  ["a 3–4k word white paper", { min: 3000, max: 4000 }],
  ["at least 300 words and at most 500 words", { min: 300, max: 500 }],
  ["at least 300 but no more than 500 words", { min: 300, max: 500 }],
  ["about 1000 words, and never more than 1050 words", { min: 900, max: 1050 }],
  ["a five-hundred-word story", about(500)],
  ["two thousand five hundred words", about(2500)],
  ["a thousand words on rivers", about(1000)],
  ["500 words max", { max: 500 }],
  ["300 words or fewer", { max: 300 }],
  ["Word count: 800", about(800)],
  ["The word limit is 650.", { max: 650 }],
  ["2,000 words (±5%)", { min: 1900, max: 2100 }],
  ["exactly 100 words", { min: 100, max: 100 }],
  ["A post of up to 280 characters", { max: 280, unit }],
  ["List the top 10 tools of 2025 in 900 words", about(900)],
  ["Write about the attached 5,000-word paper in 300 words", about(300)],
  ["Write a 200-word summary of it", about(200)],
  ["A 3000-word report with a 150-word abstract", about(3000)],
  ["Five sections of 200 words each, 1,000 words in total", about(1000)],
  ["A 900-word post. Keep each paragraph under 300 words.", about(900)],
  ["A 1000-word essay. The introduction should be at most 300 words.", about(1000)],
  ["cut it to 500 words", about(500)],
  ["Shorten it from 1,200 words to 800 words", about(800)],
  ["Expand it from 500 to 900 words", about(900)],
  ["写一篇五千字的报告", about(5000, unit)],
  ["写一篇散文，不少于８００字", { min: 800, unit }],
  ["谈谈读书，300字以内", { max: 300, unit }],
  ["介绍茶文化，1.5万字左右", about(15000, unit)],
  ["一万五千字以上", { min: 15000, unit }],
  ["两三千字就行", { min: 2000, max: 3000, unit }],
  ["三到五千字", { min: 3000, max: 5000, unit }],
  ["字数控制在800到1000之间", { min: 800, max: 1000, unit }],
  ["字数不超过1200", { max: 1200, unit }],
  ["写一篇论文，全文6000字，摘要300字", about(6000, unit)],
  ["把这篇3000字的文章缩写到500字", about(500, unit)],
  ["写一篇300字的英文作文", about(300)],
])("the length in %j is read as it was meant", (brief, length) => {
  expect(readLength(brief)).toEqual(length);
});

test.each([
  "Write about the 10 best films of 1999",
  "A story with 3 characters",
  "Use these five words: salt, rope, tide, lamp, gull",
  "Each section should be about 200 words",
  "Write three 200-word posts",
  "Add 200 words on pricing",
  "Make it 100 words shorter",
  "Add a 100-word conclusion",
  "Cut the introduction to 100 words",
  "Summarise this 4,000-word article",
  "Write a 1000-word post and a 50-word teaser tweet",
  "Passwords need at least 12 characters: explain why",
  "Rewrite the last paragraph in 30 words",
  "把结尾改成100字",
  "最后一段缩到50字",
  "每段不少于200字",
  "用十个四字成语写一段话",
  "再增加300字",
])("%j states no length for the whole", (brief) => {
  expect(readLength(brief)).toBeNull();
});

test("whatever a brief says, the length read from it is one that a contract can hold", () => {
  const pieces = [
    "at least ",
    "under ",
    "0",
    "15",
    "300",
    ",",
    "000",
    " to ",
    "-",
    " words",
    "字",
    "五千",
    "以内",
    " and ",
    "k",
    ". ",
    "±",
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14, size: "max" }), (chosen) => {
      LengthSchema.nullable().parse(readLength(chosen.join("")));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

const proposed = { kind: "document", path: "a.md", length: { min: 100, max: 200 }, terms: ["tide"] };

test("the brief's words win over a proposal, and what it leaves unsaid stays", () => {
  expect(readBrief("600+ words, citing at least four sources", proposed)).toEqual({
    ...proposed,
    length: { min: 600 },
    sources: { min: 4 },
  });
  expect(readBrief("Make it friendlier", proposed)).toEqual(proposed);
});

test.each([
  ["Deliver it as a Word document and a PDF.", ["docx", "pdf"]],
  ["A report from the PDF and the spreadsheet, exported to DOCX and PDF.", ["docx", "pdf"]],
  ["I also need a PDF version", ["pdf"]],
  ["Write a PDF report on tides", ["pdf"]],
  ["Give me the proposal in Word format", ["docx"]],
  ["写一份报告，导出为Word和PDF", ["docx", "pdf"]],
  ["Summarise the attached PDF in a 300-word note", undefined],
  ["Explain how to save a page as PDF", undefined],
  ["A beginner's guide to working with Excel.", undefined],
  ["Compare Google Docs with Word.", undefined],
  ["Describe “serendipity” as a word and as an idea", undefined],
  ["根据PDF写一份摘要", undefined],
])("%j asks for the exports %j", (brief, exports) => {
  expect(readBrief(brief, proposed).exports).toEqual(exports);
});

test("a follow-up can add an export and take one away", () => {
  const contract = { ...proposed, exports: ["pdf"] };
  expect(readBrief("Also export it to Word", contract).exports).toEqual(["pdf", "docx"]);
  expect(readBrief("I don't need the PDF", contract).exports).toBeUndefined();
});
