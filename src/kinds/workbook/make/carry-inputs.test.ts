import { expect, test } from "vitest";
import { built, STALL } from "../../../../test/support/built-workbooks.ts";
import { installed } from "../../../../test/support/installed.ts";
import { convertedByLibreOffice } from "../../../../test/support/libreoffice.ts";
import { EXAMPLE } from "../prompts.ts";
import { carryInputs } from "./carry-inputs.ts";

async function carried(source, ...retyping) {
  const book = await built(source);
  return carryInputs({ path: "model.xlsx", source, built: book.bytes, edited: book.retyped(...retyping) });
}

test.each([
  [["price", 4.755], "€4.50", "€4.755"],
  [["start_loaves", 12500], "4,200", "12,500"],
  [["ingredient_share", 0.295], "32%", "29.5%"],
  [["rent", -100, 1], "€2,500", "-€100"],
  [["pay", 2000, 1], "1,900", "2,000"],
  [["role", "Cook | *head*"], "| Baker", "| Cook \\| \\*head\\*"],
  [["case", "Downside"], "cases:", 'case: "Downside"\ncases:'],
])("an input that is retyped as %j is carried into the Markdown", async (retyping, before, after) => {
  expect(await carried(EXAMPLE, ...retyping)).toEqual({ source: EXAMPLE.replace(before, after), left: [] });
});

test("a new value keeps the Markdown's decimal comma", async () => {
  const source = STALL.replace("€4.50", "4,50 €").replace("2,000", "2.000");

  expect((await carried(source, "price", 1234.5)).source).toBe(source.replace("4,50 €", "1234,50 €"));
});

test.each([
  ["revenue", 9999, "Plan!C7"],
  ["revenue", "=C6*5", "Plan!C7"],
  ["price", "=4+1", "Inputs!C6"],
])("%s typed over with %s has no place in the Markdown", async (name, content, cell) => {
  expect(await carried(STALL, name, content)).toEqual({ source: STALL, left: [`the change to ${cell}`] });
});

test.runIf(installed.office)("saving in another program changes nothing else", async () => {
  const book = await built(EXAMPLE);
  const [edited] = await convertedByLibreOffice("model.xlsx", book.retyped("price", 5), "xlsx");

  expect(await carryInputs({ path: "model.xlsx", source: EXAMPLE, built: book.bytes, edited })).toEqual({
    source: EXAMPLE.replace("€4.50", "€5.00"),
    left: [],
  });
});
