import { expect, test } from "vitest";
import { loosens } from "./contract-change.ts";

const post = (clauses) => ({ kind: "document", path: "post.md", ...clauses });

test.each([
  [{ length: { min: 100 } }, { length: { min: 90 } }, true],
  [{ length: { min: 100 } }, { length: { min: 120, max: 200 } }, false],
  [{ length: { max: 100 } }, {}, true],
  [{ length: { min: 100 } }, { length: { min: 100, unit: "characters" } }, true],
  [{ terms: ["a", "b"] }, { terms: ["b"] }, true],
  [{ terms: ["a"] }, { terms: ["b", "a"], sources: { min: 1 } }, false],
  [{ headings: { min: 3 } }, { headings: ["One"] }, true],
  [{}, { path: "other.md" }, true],
])("from %j to %j is a loosening: %s", (before, after, expected) => {
  expect(loosens(post(before), post(after))).toBe(expected);
});

test("waiving the vision review is a loosening", () => {
  expect(loosens({ kind: "deck" }, { kind: "deck", visionReview: false })).toBe(true);
});
