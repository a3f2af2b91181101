import { expect, test } from "vitest";
import { z } from "zod";
import { ContractSchema } from "../kinds/index.ts";
import { describeFaults, validate } from "./faults.ts";
import { GrantsSchema, NewProjectSchema } from "./requests.ts";
import { SettingsChangeSchema } from "./settings-view.ts";

const said = (schema: z.ZodType, value: unknown) => describeFaults(validate(schema, value).faults ?? []);
const post = { kind: "document", path: "post.md" };

test.each([
  [{ kind: "report" }, /^kind is "report", but must be document, deck, workbook, edit, app, .*or /],
  [{}, "kind is missing"],
  ["document", 'it is "document", but must be a set of named values'],
  [{ ...post, lenght: {} }, /^lenght is unknown \(known: kind, path, length, /],
  [{ ...post, length: { min: 1.5 } }, "length.min is 1.5, but must be a whole number"],
  [{ ...post, length: { min: 9, max: 3 } }, "length has a minimum above its maximum"],
  [{ ...post, length: { unit: "pages" } }, 'length.unit is "pages", but must be words or characters'],
  [{ ...post, maxRepairs: 11 }, "maxRepairs is 11, but must be at most 10"],
  [{ ...post, terms: ["  "] }, "terms.0 is empty"],
  [{ ...post, headings: 3 }, "headings is 3, but must be a list or a set of named values"],
  [{ ...post, headings: { min: "two" } }, 'headings.min is "two", but must be a number'],
  [{ ...post, path: "../post.md" }, `path is "../post.md", but must be a file's path inside the project`],
  [{ kind: "app", scenarios: "all" }, 'scenarios is "all", but must be auto or a list'],
  [
    { kind: "app", scenarios: [{ name: "Adds", steps: [{ wait: 0 }, { expect: "Milk" }] }] },
    "scenarios.0.steps.0.wait is 0, but must be at least 1",
  ],
])("the contract %j is refused with the value given and what is allowed", (contract, words) => {
  expect(said(ContractSchema, contract)).toMatch(words);
});

test("every wrong field of a request is named, each by itself", () => {
  expect(validate(NewProjectSchema, { budget: 0, title: "x".repeat(201), web: "yes" }).faults).toEqual([
    { field: "budget", problem: "is 0, but must be more than 0" },
    { field: "web", problem: 'is "yes", but must be true or false' },
    { field: "brief", problem: "is missing" },
    { field: "title", problem: "has 201 characters, but must have at most 200" },
  ]);
});

test("a query's value is quoted as it was typed, and not as it was converted", () => {
  expect(said(z.object({ limit: z.coerce.number() }), { limit: "ten" })).toBe('limit is "ten", but must be a number');
});

test("a refused key or secret is never repeated", () => {
  expect(said(SettingsChangeSchema, { apiKey: "sk-one two" })).toMatch(/^apiKey must be one word/);
  expect(said(GrantsSchema, { hosts: [], secrets: { PIN: 4711, pin: "4711" } })).toBe(
    "secrets.PIN must be text; secrets.pin has a name that must be capitals, digits and underscores",
  );
});
