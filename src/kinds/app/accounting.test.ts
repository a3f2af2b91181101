import { expect, test } from "vitest";
import { describeChange, loosens } from "../contracts.ts";
import { accounting } from "./accounting.ts";

const scenario = (name, proves, text = name) => ({ name, steps: [{ expect: text }], ...(proves && { proves }) });
const app = (...scenarios) => ({ kind: "app", scenarios });
const isProved = (ask, entry) => accounting.proofsOf(ask, app(scenario("One", [entry]))).length > 0;
const SENTENCE = "Build a tracker that lets me log a run and see my weekly total and export it all as CSV";

test.each([
  ["filter by month", "filter by month"],
  ["Filter by month.", "filter  by month"],
  ["a way to pause", "a way to pause and to start again"],
  ["and to start again", "start again"],
  ["with a score", "a score"],
  ["a total over 1,000 is refused", "A total over 1,000 is refused."],
  ["nach Monat filtern", "Ausgaben nach Monat filtern"],
  ["删除任务", "可以删除任务"],
])("the ask “%s” is proved by a scenario for “%s”", (quote, entry) => {
  expect(isProved({ text: "In other words", quote }, entry)).toBe(true);
});

test.each([
  ["filter by month and by category", "filter by month"],
  ["a red delete button", "delete button"],
  ["no sign-in", "sign-in"],
  ["export as CSV", "export as"],
  ["a score", "a best score that is remembered"],
  ["add", "an address book"],
  ["C++ snippets", "C snippets"],
  ["and the", "and the"],
  ["export it all as CSV", SENTENCE],
  [SENTENCE, SENTENCE],
  ["dark mode", "start, pause and dark mode"],
  ["Keep it blue", "Count laps. Keep it blue."],
  ["深色模式", "开始，暂停，深色模式"],
])("the ask “%s” is not proved by a scenario for “%s”", (quote, entry) => {
  expect(isProved({ text: entry, quote }, entry)).toBe(false);
});

test("a contract's ask is proved by its whole text, however long, and by no part of it", () => {
  const ask = { text: SENTENCE, quote: null };

  expect([isProved(ask, SENTENCE), isProved(ask, "log a run")]).toEqual([true, false]);
});

test("an ask rests on every scenario that names it, and on no other", () => {
  const ask = { text: "Pause", quote: "a way to pause" };
  const contract = app(scenario("Key", ["a way to pause"]), scenario("Score"), scenario("Button", ["way to pause"]));

  expect(accounting.proofsOf(ask, contract)).toEqual([{ check: "app.scenarios", items: ["Key", "Button"] }]);
  expect(accounting.proofsOf(ask, { kind: "app", scenarios: "auto" })).toEqual([]);
});

test("what a scenario proves may change without the user's yes, but not its steps", () => {
  const before = app(scenario("Pause", ["a way to pause"]));

  expect(loosens(before, app(scenario("Pause")))).toBe(false);
  expect(describeChange(before, app(scenario("Pause")))).toEqual([]);
  expect(loosens(before, app(scenario("Pause", ["a way to pause"], "Anything")))).toBe(true);
  expect(loosens(before, { kind: "app" })).toBe(true);
});
