import fc from "fast-check";
import { expect, test } from "vitest";
import { aimOf, describeBounds, measureLength } from "./length.ts";

test.each([
  ["English", "Don't split well-known words — or count 3.5 twice.", 8, "words"],
  ["English with closed dashes", "Wait—then ship.", 3, "words"],
  ["Chinese", "代码评审应当在一天内完成。", 12, "characters"],
  ["Chinese with foreign words", "我们用 GitHub 评审了300个改动。", 11, "characters"],
  ["Japanese", "コードレビューは一日で終える。", 14, "characters"],
  ["Thai", "ฉันชอบกินข้าว", 4, "words"],
  ["Arabic", "يجب أن تنتهي المراجعة في يوم واحد.", 7, "words"],
  ["Korean", "코드 리뷰는 하루 안에 끝나야 한다.", 6, "words"],
])("%s is counted as its readers count it", (_, text, count, unit) => {
  expect(measureLength(text)).toEqual({ count, unit });
});

test("a limit in characters on English text includes spaces and punctuation, however accents are stored", () => {
  expect(measureLength("Café, please.".normalize("NFD"), "characters")).toEqual({ count: 13, unit: "characters" });
});

test("two texts together are as long as each alone", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab1 -.,字の。\nم") });
  const count = (words) => measureLength(words).count;
  fc.assert(
    fc.property(text, text, (one, other) => count(`${one}\n${other}`) === count(one) + count(other)),
    { seed: 1 },
  );
});

test.each([
  [{ min: 800 }, "at least 800", 920],
  [{ max: 2000 }, "at most 2,000", 1700],
  [{ min: 300, max: 400 }, "300 to 400", 350],
])("a writer is told to aim well inside %o", (length, words, aim) => {
  expect([describeBounds(length), aimOf(length)]).toEqual([words, aim]);
});
