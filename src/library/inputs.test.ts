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

const withField = (field) => ({ ...generator, inputs: { type: "object", properties: { field } } });

test.each([
  [{ type: "integer" }, "5", 5],
  [{ type: "boolean" }, "false", false],
  [{ type: "string" }, 2025, "2025"],
  [{ type: "array", items: { type: "number" } }, "5", [5]],
  [{ anyOf: [{ type: "number" }, { const: "auto" }] }, "5", 5],
  [{ type: "integer", default: 3 }, undefined, 3],
  [{ type: "object", default: {}, properties: { size: { default: "A4" } } }, undefined, { size: "A4" }],
  [{ type: "string", format: "date" }, "next week", "next week"],
])("a field of %j takes %j as %j", async (field, given, taken) => {
  expect(await validateInputs(withField(field), { field: given })).toEqual({ field: taken });
});

test.each([{ type: "strng" }, { type: "string", pattern: "(" }, { $ref: "#/nowhere" }])(
  "a generator with the field %j is refused, even when that field is left empty",
  async (field) => {
    await expect(validateInputs(withField(field))).rejects.toMatchObject({ code: "invalid-generator" });
  },
);
