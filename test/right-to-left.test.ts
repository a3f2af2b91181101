import { expect, test } from "vitest";
import { carryEdits } from "../src/formats/carry-edits.ts";
import { openPresentation } from "../src/formats/pptx/presentation.ts";
import { slidesOf } from "../src/formats/pptx/sheet.ts";
import { paragraphsOf } from "../src/formats/pptx/text.ts";
import { build, edited, layoutTemplate, partsOf, saved } from "./support/decks.ts";
import { schemaErrorsOf } from "./support/files.ts";
import { exported } from "./support/office-edits.ts";

const HEBREW = `---
title: דוח מכירות
---

## מכירות לפי אזור

- המכירות בצפון ירדו ב -5% עם **Office 365** השנה.

## השוואה בין השנים

### היום

- חנות אחת בצפון הארץ

### מחר

- שתי חנויות בדרום הארץ

## טבלה

| אזור | חנויות |
|---|---|
| צפון | 4 |
`;

const wordsOf = (shape) =>
  paragraphsOf(shape)
    .flatMap(({ runs }) => runs.map(({ text }) => text))
    .join("");

test.each([
  ["a theme", () => null],
  ["a template", async () => saved(await layoutTemplate())],
])("slides in %s run from the right", async (_, template) => {
  const { bytes, differences, problems } = await build(HEBREW, { template: await template() });
  const parts = partsOf(bytes);
  const [, list, columns] = slidesOf(openPresentation(bytes, "a.pptx"));
  const shapeWith = (slide, words) => slide.shapes.find((shape) => wordsOf(shape).includes(words));
  const [native, fallback] = parts["ppt/slides/slide4.xml"].match(/<a:tbl>.*?<\/a:tbl>/g);

  expect([...differences, ...problems]).toEqual([]);
  expect(await schemaErrorsOf("a.pptx", bytes)).toEqual([]);
  expect(["לפי", "בצפון"].map((words) => paragraphsOf(shapeWith(list, words))[0].align)).toEqual(["r", "r"]);
  expect(parts["ppt/slides/slide2.xml"]).toMatch(
    /rtl="1">.*?lang="he-IL".*?<a:cs typeface="[^"]+"\/><\/a:rPr><a:t>המכירות/,
  );
  expect(parts["ppt/slides/slide2.xml"]).toMatch(/lang="en-US"[^>]*>(?:(?!<a:t>).)*<a:t>Office 365</);
  expect(shapeWith(columns, "היום").box.x).toBeGreaterThan(shapeWith(columns, "מחר").box.x);
  expect(native).toMatch(/<a:tblPr rtl="1".*אזור.*חנויות/);
  expect(fallback).toMatch(/<a:tblPr firstRow.*חנויות.*אזור/);
});

test("a component's steps and their words start at the right", async () => {
  const { bytes } = await build("## שלבים\n\n```process\n- מדידה: איסוף\n- ניתוח: השוואה\n- החלטה: בחירה\n```");
  const { shapes } = slidesOf(openPresentation(bytes, "a.pptx"))[0];
  const [first, last] = ["איסוף", "בחירה"].map((words) => shapes.find((shape) => wordsOf(shape).includes(words)));

  expect(first.box.x).toBeGreaterThan(last.box.x);
  expect(paragraphsOf(first)[0].align).toBe("r");
});

test("a deck in Arabic is marked as such, and one in English is not turned for a quotation", async () => {
  const slideOf = async (markdown) => partsOf((await build(markdown)).bytes)["ppt/slides/slide1.xml"];

  expect(await slideOf("## المبيعات\n\n- ارتفعت المبيعات هذا العام.")).toMatch(/algn="r" rtl="1">.*lang="ar-SA"/);
  expect(await slideOf("## Greetings\n\n- In the morning they say שלום to everyone.")).not.toContain("rtl=");
});

test("in Word, cells start at the right, and only Hebrew runs read from there", async () => {
  const bytes = await exported(HEBREW);
  const body = partsOf(bytes)["word/document.xml"];
  const runWith = (words) => body.match(/<w:r>.*?<\/w:r>/g).find((run) => run.includes(words));
  const sides = body.match(/<w:tr>.*?<\/w:tr>/)[0].matchAll(/<w:jc w:val="(\w+)"/g);

  expect(await schemaErrorsOf("a.docx", bytes)).toEqual([]);
  // In a paragraph that reads from the right, Word's "left" is where it starts.
  expect([...sides].map(([, side]) => side)).toEqual(["left", "right"]);
  expect(["בצפון", "Office 365", "\u200e-5%"].map((words) => runWith(words).includes("<w:rtl/>"))).toEqual([
    true,
    false,
    false,
  ]);
  expect(runWith("בצפון")).toContain('<w:lang w:bidi="he-IL"/>');
  expect(runWith("Office 365")).toContain('<w:lang w:val="en-US"/>');
});

test.each([
  ["docx", "word/document.xml"],
  ["pptx", "ppt/slides/slide2.xml"],
])("an edit in a %s is carried back without its unseen marks", async (format, part) => {
  const built = await exported(HEBREW, format);
  const changed = edited(built, { [part]: (xml) => xml.replace("-5%", "-7%") });

  expect((await carryEdits({ path: `a.${format}`, built, edited: changed, source: HEBREW })).source).toBe(
    HEBREW.replace("-5%", "-7%"),
  );
});
