import { expect, test } from "vitest";
import { parseInput } from "../../../core/errors.ts";
import { ScenarioSchema } from "./scenario.ts";
import { scenarioInWords } from "./scenario-words.ts";

const parse = (...steps) => parseInput(ScenarioSchema, { name: "Test", steps }, "The scenario", "Correct it.");

test("a scenario reads as plain sentences", () => {
  const scenario = parse(
    { fill: { label: "Amount" }, with: 12 },
    { click: { role: "button", name: "Delete", near: "Rent" } },
    { press: "ArrowUp", times: 2 },
    { expectCount: { role: "listitem" }, min: 2 },
  );

  expect(scenarioInWords(scenario)).toEqual([
    "Fill the field “Amount” with “12”",
    "Click the button “Delete” next to “Rent”",
    "Press ArrowUp 2 times",
    "Expect at least 2 of the list item",
  ]);
});

test.for([
  [{ tap: "Add" }, /names no step; use one of goto, click/],
  [{ fill: "Name" }, /steps\.0 is wrong: with is missing/],
  [{ click: "Add", twice: true }, /twice/],
  [{ click: { role: "buton" } }, /role is "buton", but must be alert, article, button/],
  [{ click: {} }, /needs a role, name, label or text/],
  [{ goto: "//example.com" }, /must be a path/],
  [{ expectCount: "Row", min: 0 }, /needs is, or min or max/],
])("the step %j is refused, with its fault", ([step, fault]) => {
  expect(() => parse(step, { expect: "Done" })).toThrow(fault);
});

test("a scenario that expects nothing is refused", () => {
  expect(() => parse({ click: "Add" })).toThrow(/needs a step that expects something/);
});
