import { expect, test } from "vitest";
import { contextWith } from "../../test/support/contexts.ts";
import { describeChange, loosens, notesOn, sameDeliverable } from "./contracts.ts";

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

test.each([
  [post(), post({ terms: ["a"] }), true],
  [post(), post({ path: "other.md" }), false],
  [{ kind: "deck" }, { kind: "deck", path: "talk.pptx" }, true],
  [{ kind: "authored", id: "one" }, { kind: "authored", id: "two" }, false],
  [{ kind: "files" }, { kind: "files" }, false],
])("%j and %j are about one deliverable: %s", (one, other, expected) => {
  expect(sameDeliverable(one, other)).toBe(expected);
});

test("a document and a deck without sources say so once, and a mere file not at all", async () => {
  const context = await contextWith();

  expect(await notesOn([{ contract: post() }, { contract: { kind: "deck" } }], context)).toEqual([
    expect.stringContaining("has no sources"),
  ]);
  expect(await notesOn([{ contract: { kind: "files" } }], context)).toEqual([]);
});
