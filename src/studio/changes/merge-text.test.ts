import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeSides, mergeText } from "./merge-text.ts";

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

test("a passage that was moved and reworded is not dropped from the other side of an overlap", () => {
  const base = "Dogs ride free on every boat.\n\nBoats leave at six.\n\nTickets cost four euros.\n";
  const mine = "Boats leave at six.\n\nTickets cost four euros.\n\nDogs ride free on most boats.\n";
  const theirs = `${base}\nBikes cost extra.\n`;

  expect(mergeSides(base, mine, theirs)).toEqual({ mine, theirs });
});

test("whatever is moved, each side has every paragraph once, and its own new words", () => {
  const base = ["a", "b", "c", "d", "e", "f"].map((name) => `Paragraph ${name} stays here`);
  const edits = fc.array(fc.tuple(fc.constantFrom("extend", "add", "move"), fc.nat(5), fc.nat(5)), { maxLength: 2 });
  function edited(steps, side) {
    const paragraphs = [...base];
    for (const [act, from, to] of steps) {
      if (act === "extend") paragraphs[from] += ` ${side}`;
      else paragraphs.splice(to, 0, ...(act === "add" ? [side] : paragraphs.splice(from, 1)));
    }
    return `${paragraphs.join("\n\n")}\n`;
  }
  fc.assert(
    fc.property(edits, edits, (own, other) => {
      const sides = { mine: edited(own, "mine"), theirs: edited(other, "theirs") };
      const merged = mergeSides(edited([], ""), sides.mine, sides.theirs);
      for (const side of ["mine", "theirs"]) {
        expect(merged[side].match(/Paragraph \w stays here/g).sort()).toEqual(base);
        expect(merged[side].includes(side)).toBe(sides[side].includes(side));
      }
    }),
    { seed: 12, numRuns: 2000 },
  );
});
