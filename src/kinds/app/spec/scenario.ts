import { z } from "zod";
import { phrases } from "../../../core/clauses.ts";
import { describeFaults, validate } from "../../../core/faults.ts";

const ROLES = [
  "alert",
  "article",
  "button",
  "cell",
  "checkbox",
  "combobox",
  "dialog",
  "heading",
  "img",
  "link",
  "list",
  "listitem",
  "menuitem",
  "navigation",
  "option",
  "radio",
  "region",
  "row",
  "searchbox",
  "slider",
  "spinbutton",
  "status",
  "switch",
  "tab",
  "table",
  "textbox",
] as const;

const words = z.string().trim().min(1).max(200);
const count = z.int().nonnegative();
// YAML reads `with: 12` as a number.
const typed = z.union([z.string().max(2000), z.number()]);

const DescriptionSchema = z
  .strictObject({
    role: z.enum(ROLES).optional(),
    name: words.optional(),
    label: words.optional(),
    text: words.optional(),
    /** Text in the same row or card. */
    near: words.optional(),
    /** Counted from 1. */
    nth: z.int().positive().optional(),
    checked: z.boolean().optional(),
  })
  .refine(({ role, name, label, text }) => role ?? name ?? label ?? text, "needs a role, name, label or text")
  .refine(
    ({ name, label, text }) => [name, label, text].filter(Boolean).length < 2,
    "takes one of name, label and text",
  );
export type Description = z.infer<typeof DescriptionSchema>;

/** Something on the page, as a person would point it out: its words alone, or a description. */
const TargetSchema = z.union([words, DescriptionSchema], {
  error: `must be its words, or an object of name, label, text, near, nth, checked and role (${ROLES.join(", ")})`,
});
export type Target = z.infer<typeof TargetSchema>;

const STEPS = {
  goto: z.strictObject({ goto: z.string().regex(/^\/(?![/\\])[^\t\n\r]*$/, "must be a path such as /about") }),
  click: z.strictObject({ click: TargetSchema }),
  fill: z.strictObject({ fill: TargetSchema, with: typed }),
  select: z.strictObject({ select: TargetSchema, option: typed }),
  press: z.strictObject({
    press: words,
    on: TargetSchema.optional(),
    times: z.int().min(1).max(50).optional(),
  }),
  /** In milliseconds. */
  wait: z.strictObject({ wait: z.int().min(1).max(15_000) }),
  reload: z.strictObject({ reload: z.literal(true) }),
  expect: z.strictObject({ expect: TargetSchema }),
  expectNo: z.strictObject({ expectNo: TargetSchema }),
  expectCount: z
    .strictObject({ expectCount: TargetSchema, is: count.optional(), min: count.optional(), max: count.optional() })
    .refine(({ is, min, max }) => (is === undefined) === (Boolean(min) || max !== undefined), "needs is, or min or max")
    .refine(({ min = 0, max = Infinity }) => min <= max, "has a minimum above its maximum"),
  expectValue: z.strictObject({ expectValue: TargetSchema, is: typed }),
  /** Since just before the last action. */
  expectChanged: z.strictObject({ expectChanged: z.enum(["canvas", "text", "colours"]) }),
  expectStill: z.strictObject({ expectStill: z.enum(["canvas", "text"]) }),
};

export const ScenarioStepSchema = z.union(Object.values(STEPS), { error: ({ input }) => faultOfStep(input) });
export type ScenarioStep = z.infer<typeof ScenarioStepSchema>;

export const ScenarioSchema = z.strictObject({
  name: words,
  steps: z
    .array(ScenarioStepSchema)
    .min(1)
    .max(40)
    .refine((steps) => steps.some(isExpectation), "needs a step that expects something"),
  /** The user's own words, or a contract's ask, for each thing that these steps show to work in full. */
  proves: phrases.optional(),
});
/** Starts on the first page, with empty storage and data. */
export type Scenario = z.infer<typeof ScenarioSchema>;

export function isExpectation(step: object): boolean {
  return Object.keys(step).some((key) => key.startsWith("expect"));
}

/** A union can only say that nothing fitted, so the step is judged again by the verb that it names. */
function faultOfStep(step: unknown): string {
  const named = Object.entries(STEPS).find(([verb]) => Object.hasOwn(Object(step), verb));
  if (!named) return `is ${JSON.stringify(step)}, which names no step; use one of ${Object.keys(STEPS).join(", ")}`;
  const [verb, schema] = named;
  const { faults = [] } = validate<unknown>(schema, step);
  return `is wrong: ${describeFaults(faults.map((fault) => ({ ...fault, field: fault.field || verb })))}`;
}
