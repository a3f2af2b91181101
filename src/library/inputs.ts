import { HandoverError, messageOf } from "../core/errors.ts";
import { describeFaults } from "../core/faults.ts";
import type { Generator } from "../core/library.ts";
import type { Step } from "../core/plan.ts";
import { listOf } from "../core/words.ts";
import { inputFaults } from "./input-faults.ts";

export type Inputs = Record<string, unknown>;

/** The function that it gives also fills in defaults, and turns text into a number or a list where the schema asks. */
export async function compileInputs({ id, inputs = {} }: Generator) {
  const { Ajv } = await import("ajv");
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    coerceTypes: "array",
    useDefaults: true,
    strict: false,
    logger: false,
    meta: false,
    validateSchema: false,
  });
  try {
    return ajv.compile(inputs);
  } catch (cause) {
    const problem = `The inputs of generator "${id}" are not a valid JSON Schema: ${messageOf(cause)}.`;
    throw new HandoverError({ code: "invalid-generator", problem, fix: "Correct its `inputs`.", cause });
  }
}

/** The inputs with their defaults, and of the types that the schema asks for, as `--input` gives only text. */
export async function validateInputs(generator: Generator, given: Inputs = {}): Promise<Inputs> {
  if (!generator.inputs) return given;
  const validate = await compileInputs(generator);
  const inputs = structuredClone(given);
  dropBlanks(inputs, generator.inputs);
  if (validate(inputs)) return inputs;
  const faults = inputFaults(validate.errors ?? []);
  throw new HandoverError({
    code: "invalid-inputs",
    problem: `The inputs do not fit generator "${generator.id}": ${describeFaults(faults)}.`,
    faults: faults.map(({ field, problem }) => ({ field: field ? `inputs.${field}` : "inputs", problem })),
    fix: "Give each one as `--input name=value`, or under `inputs` in the request.",
    fixOnPage: "Correct that in the form, and start again.",
  });
}

type Shape = { properties?: Record<string, Shape>; items?: Shape; required?: unknown };

/** Spaces are no answer: a required field then counts as missing, and another takes its default. */
function dropBlanks(value: unknown, shape: Shape | undefined): void {
  const { properties, items, required } = shape ?? {};
  if (typeof value !== "object" || value === null) return;
  const isRequired = (name: string) => Array.isArray(required) && required.includes(name);
  if (Array.isArray(value)) {
    const filled = value.filter((item) => typeof item !== "string" || item.trim());
    Object.assign(value, filled).length = filled.length;
  }
  for (const [name, answer] of Object.entries(value)) {
    if (Array.isArray(value)) dropBlanks(answer, items);
    else if (typeof answer !== "string") dropBlanks(answer, properties?.[name]);
    // An optional text may be left empty on purpose, to do without its default.
    else if (!answer.trim() && (answer !== "" || isRequired(name))) Reflect.deleteProperty(value, name);
  }
}

/** The text that says most about what a form was filled in for: that of its first required field, else of any. */
export function firstAnswer({ inputs: schema = {} }: Generator, inputs: Inputs): string | undefined {
  const { properties = {}, required }: Shape = schema;
  const fields = Object.keys(properties).filter((name) => inputs[name] !== Object(properties[name]).default);
  const ranked = [...fields.filter((name) => Array.isArray(required) && required.includes(name)), ...fields];
  return ranked
    .map((name) => inputs[name])
    .find((answer): answer is string => typeof answer === "string" && answer !== "");
}

/** A line for each answer that the user gave, and that the brief does not repeat. */
export function answersInWords({ inputs: schema = {} }: Generator, inputs: Inputs, brief: string): string[] {
  const { properties = {} }: Shape = schema;
  return Object.entries(properties).flatMap(([name, field]) => {
    const { title = name, default: preset } = Object(field);
    const answer = fillText(`{{inputs.${name}}}`, { brief, inputs, outputOf: () => "" });
    const isOwn = answer && JSON.stringify(inputs[name]) !== JSON.stringify(preset) && !brief.includes(answer);
    return isOwn ? `${title}: ${answer}` : [];
  });
}

const PLACEHOLDER = /\{\{\s*(?:brief|inputs\.([\w-]+)|steps\.(.+?)\.output)\s*\}\}/g;

/** The names of the inputs, and the keys of the steps, that a text is filled from. */
export function placeholdersIn(text: string): { inputs: string[]; steps: string[] } {
  const matches = [...text.matchAll(PLACEHOLDER)];
  return { inputs: matches.flatMap(([, input]) => input ?? []), steps: matches.flatMap(([, , step]) => step ?? []) };
}

/** Inputs that neither the form nor any step names. A schema lets them pass, but they are most likely misspelt. */
export function unusedInputNotes({ generator, inputs = {} }: { generator?: Generator; inputs?: Inputs }): string[] {
  if (!generator) return [];
  const { id, inputs: schema, steps, asks } = generator;
  const known = new Set([
    ...Object.keys(schema?.properties ?? {}),
    ...placeholdersIn(JSON.stringify([steps, asks])).inputs,
  ]);
  return Object.keys(inputs)
    .filter((name) => !known.has(name))
    .map((name) => `The input "${name}" is not used: generator "${id}" takes ${listOf([...known]) || "none"}.`);
}

type Values = { brief: string; inputs: Inputs; outputOf(stepKey: string): string };

/** One pass, so that braces in the user's or an agent's text stay text. */
export function fillText(text: string, { brief, inputs, outputOf }: Values): string {
  return text.replace(PLACEHOLDER, (_, input?: string, step?: string) => {
    if (step) return outputOf(step);
    if (!input) return brief;
    const value = Object.hasOwn(inputs, input) ? (inputs[input] ?? "") : "";
    return [value]
      .flat()
      .map((item) => (typeof item === "object" ? JSON.stringify(item) : String(item)))
      .join(", ");
  });
}

/** Fills titles and contracts. An instruction is filled when its task starts, once earlier steps have their output. */
export function fillStep(step: Step, brief: string, inputs: Inputs): Step {
  const fill = (text: string) => fillText(text, { brief, inputs, outputOf: () => "" });
  const contract =
    step.contract &&
    JSON.parse(JSON.stringify(step.contract), (_, value) => {
      if (Array.isArray(value)) return value.filter((item) => item !== "");
      return typeof value === "string" ? fill(value) : value;
    });
  return { ...step, title: fill(step.title).trim() || step.key, contract };
}
