import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeText } from "./merge-text.ts";

test.each([
  ["other paragraphs", "A.\n\nB.\n", "A one.\n\nB.\n", "A.\n\nB two.\n", "A one.\n\nB two.\n"],
  ["neighbouring lines", "- a\n- b\n", "- x\n- b\n", "- a\n- y\n", "- x\n- y\n"],
  ["one paragraph", "We sold 40 in May.\n", "We sold 45 in May.\n", "We sold 40 in June.\n", "We sold 45 in June.\n"],
  ["the same change", "a b c\n", "a x c\n", "a x c\n", "a x c\n"],
  ["a file saved on Windows", "A.\n\nB.\n", "\ufeffA one.\r\n\r\nB.", "A.\n\nB two.\n", "A one.\r\n\r\nB two.\r\n"],
  ["a text without spaces", "一。二。三。\n", "壱。二。三。\n", "一。二。参。\n", "壱。二。参。\n"],
])("changes to %s are merged", (_, base, mine, theirs, merged) => {
  expect(mergeText(base, mine, theirs)).toBe(merged);
});

test.each([
  ["one word", "We sold 40.\n", "We sold 45.\n", "We sold 50.\n"],
  ["the parts of one figure", "It is 1,200.50 now.\n", "It is 3,200.50 now.\n", "It is 1,200.75 now.\n"],
  ["a figure and its unit", "It is 40 kg now.\n", "It is 45 kg now.\n", "It is 40 lb now.\n"],
  ["a paragraph that the other removed", "A.\n\nB c d.\n\nE.\n", "A.\n\nB x d.\n\nE.\n", "A.\n\nE.\n"],
  ["the same place", "A.\n", "A.\nMine.\n", "A.\nTheirs.\n"],
])("changes to %s overlap", (_, base, mine, theirs) => {
  expect(mergeText(base, mine, theirs)).toBeNull();
});

test("a merge holds every word that either side added", () => {
  const piece = fc.constantFrom("the ", "ferry ", "runs ", "daily.\n", "\n");
  const edit = fc.tuple(fc.nat(30), fc.nat(3));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), edit, edit, (base, ...edits) => {
      const [mine, theirs] = edits.map(([at, cut], side) => base.toSpliced(at, cut, `new${side} `).join(""));
      const merged = mergeText(base.join(""), mine, theirs);
      if (merged !== null) expect(merged.match(/new\d/g).sort()).toEqual(["new0", "new1"]);
    }),
    { seed: 12, numRuns: 500 },
  );
});
