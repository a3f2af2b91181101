import { expect, test } from "vitest";
import { validateInputs } from "./inputs.ts";

const topics = { type: "array", items: { type: "string" }, minItems: 1 };
const code = { type: "string", pattern: "^[A-Z]{3}$" };
const generator = { id: "quiz", name: "Quiz", inputs: { type: "object", properties: { topics, code } } };

test("blank items do not fill a list", async () => {
  expect(await validateInputs(generator, { topics: [" ", "Tides", ""] })).toEqual({ topics: ["Tides"] });
  await expect(validateInputs(generator, { topics: ["  "] })).rejects.toThrow("topics is empty");
});

test("a text of the wrong form is refused with the form that it must have", async () => {
  await expect(validateInputs(generator, { code: "x" })).rejects.toThrow(/is "x", but must have the form.*A-Z/);
});
