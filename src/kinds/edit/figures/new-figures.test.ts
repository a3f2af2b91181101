import { expect, test } from "vitest";
import { wordingOf } from "./new-figures.ts";

function added(effect) {
  const { text, added } = wordingOf(effect);
  return added.map(({ start, end }) => text.slice(start, end));
}

test("a comment may repeat its sentence's figures in other words, and any other is new", () => {
  const on = { action: "comment", lead: "It may end on ", before: "thirty (30) days’ notice", tail: "." };

  expect(added({ ...on, after: "Thirty days is short. We need 120 days." })).toEqual(["120"]);
});

test("a change of unit is a new figure, and a further clause's number is none", () => {
  expect(added({ action: "replace", before: "30 days", after: "30 months" })).toEqual(["30"]);
  expect(added({ action: "insert", lead: "Nothing in clause 5.1", before: "", after: " or 5.2" })).toEqual([]);
  expect(added({ action: "insert", lead: "It gives clause 5.1", before: "", after: " and 2.5 days" })).toEqual(["2.5"]);
});
