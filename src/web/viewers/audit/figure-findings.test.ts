import { expect, test } from "vitest";
import { findingsByFigure } from "./figure-findings.ts";

const entries = [
  { line: 3, form: "sentence", context: "The North sold 90 boats." },
  { line: 4, form: "sentence", context: "The South sold 70 boats.", problem: "70 has no origin." },
  { line: 8, form: "table", context: "West, Boats" },
].map((entry, index) => ({ ...entry, number: index + 1 }));

test.for([
  ["a contradicted sentence, also where it runs on", 3, "“The South sold 70 boats.” is contradicted.", [2]],
  ["a contradicted row", 8, "“West | 40” is contradicted.", [3]],
  ["its line", 3, "The line holds a placeholder.", [1]],
  ["a sentence without figures", 3, "“Sales fell.” is contradicted.", []],
  ["what the ledger says itself", 4, "70 has no origin.", []],
  ["the whole file", undefined, "It is too short.", []],
])("a finding on %s goes with the figures that it is about, and no others", ([, line, problem, figures]) => {
  const check = {
    id: "claims",
    target: "deck.pptx",
    state: "failed",
    findings: [{ at: { path: "deck.md", line }, problem }],
  };

  expect([...findingsByFigure([check], { path: "deck.md", entries }).keys()]).toEqual(figures);
  expect(findingsByFigure([check], { path: "other.md", entries }).size).toBe(0);
});
