import { expect, test } from "vitest";
import { findingsOnLedger } from "./figure-findings.ts";

const entries = [
  { line: 3, form: "sentence", context: "The North sold 90 boats." },
  { line: 4, form: "sentence", context: "The South sold 70 boats.", problem: "70 has no origin." },
  { line: 8, form: "table", context: "West, Boats" },
  { line: 12, form: "chart", context: "East, Boats" },
  { line: 14, form: "sentence", context: "We own 40 docks." },
].map((entry, index) => ({ ...entry, number: index + 1 }));
const markdown = `${"\n".repeat(9)}~~~chart\n| Region | Boats |\n| East | 5 |\n~~~\nWe own 40 docks.`;

test.for([
  ["a contradicted sentence, also where it runs on", 3, "“The South sold 70 boats.” is contradicted.", [2]],
  ["a contradicted row", 8, "The row “West | 40” is contradicted.", [3]],
  ["a contradicted chart", 10, "The chart “The East led” is contradicted.", [4]],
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

  expect([...findingsOnLedger([check], { path: "deck.md", entries, markdown }).byFigure.keys()]).toEqual(figures);
  expect(findingsOnLedger([check], { path: "other.md", entries, markdown }).byFigure.size).toBe(0);
});
