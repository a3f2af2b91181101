import { expect, test } from "vitest";
import { languageOfStretch, stretchesOf } from "./direction.ts";

const marked = (text, language) =>
  stretchesOf(text, !language.startsWith("en")).map((one) => [one.text, languageOfStretch(one, language)]);

test("Latin words and signed figures in Hebrew read from the left, and the punctuation around them from the right", () => {
  expect(marked("עם Office 365 (Pro), ירידה של -5% ו-12%.", "he-IL")).toEqual([
    ["עם ", "he-IL"],
    ["Office 365 (Pro)", "en-US"],
    [", ירידה של ", "he-IL"],
    ["-5%", "en-US"],
    [" ו-12%.", "he-IL"],
  ]);
});

test("Arabic words in English have their own language, and the full stop does not", () => {
  expect(marked("They say صباح الخير.", "en-GB")).toEqual([
    ["They say ", "en-GB"],
    ["صباح الخير", "ar-SA"],
    [".", "en-GB"],
  ]);
});
