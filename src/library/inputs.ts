import { HandoverError, messageOf } from "../core/errors.ts";
import type { Generator } from "../core/library.ts";
import type { Step } from "../core/plan.ts";
import { listOf } from "../core/words.ts";

export type Inputs = Record<string, unknown>;

/** The function that it gives also fills in defaults, and turns text into a number or a list where the schema asks. */
export async function compileInputs({ id, inputs = {} }: Generator) {
  const { Ajv } = await import("ajv");
  const ajv = new Ajv({
    allErrors: true,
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
  if (validate(inputs)) return inputs;
  const faults = (validate.errors ?? []).map(({ instancePath, message, params }) =>
    [instancePath.slice(1) || "they", message, params.allowedValues?.join(", "), params.additionalProperty]
      .filter(Boolean)
      .join(" "),
  );
  throw new HandoverError({
    code: "invalid-inputs",
    problem: `The inputs do not fit generator "${generator.id}": ${faults.join("; ")}.`,
    fix: "Give each one as `--input name=value`, or under `inputs` in the request.",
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
  const { id, inputs: schema, steps } = generator;
  const known = new Set([...Object.keys(schema?.properties ?? {}), ...placeholdersIn(JSON.stringify(steps)).inputs]);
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
