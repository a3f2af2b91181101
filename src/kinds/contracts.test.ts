import { expect, test } from "vitest";
import { describeChange, loosens } from "./contracts.ts";

const post = (clauses) => ({ kind: "document", path: "post.md", ...clauses });

test.each([
  [{ length: { min: 100 } }, { length: { min: 90 } }, true],
  [{ length: { min: 100 } }, { length: { min: 120, max: 200 } }, false],
  [{ length: { max: 100 } }, {}, true],
  [{ length: { min: 100 } }, { length: { min: 100, unit: "characters" } }, true],
  [{ terms: ["a", "b"] }, { terms: ["b"] }, true],
  [{ terms: ["a"] }, { terms: ["b", "a"], sources: { min: 1 } }, false],
  [{ headings: { min: 3 } }, { headings: ["One"] }, true],
  [{ sources: { min: 3 } }, { sources: { min: 3, whenFound: true } }, true],
  [{ sources: { min: 3, whenFound: true } }, { sources: { min: 3 } }, false],
  [{ sources: { min: 3, whenFound: false } }, { sources: { min: 3 } }, false],
  [{}, { sources: { min: 3, whenFound: true } }, false],
  [{}, { path: "other.md" }, true],
])("from %j to %j is a loosening: %s", (before, after, expected) => {
  expect(loosens(post(before), post(after))).toBe(expected);
});

test("waiving the vision review is a loosening", () => {
  expect(loosens({ kind: "deck" }, { kind: "deck", visionReview: false })).toBe(true);
});

test("asking only for the sources that are found is shown as a change", () => {
  expect(describeChange(post({ sources: { min: 3 } }), post({ sources: { min: 3, whenFound: true } }))).toEqual([
    "Dropped: Cites at least 3 sources",
    "Added: Cites at least 3 sources, or all that are found",
  ]);
});
