import { HandoverError, messageOf } from "../core/errors.ts";
import type { Generator } from "../core/library.ts";
import type { Step } from "../core/plan.ts";

export type Inputs = Record<string, unknown>;

/** The inputs with their defaults. Text becomes a number or a list where the schema asks, as `--input` gives only text. */
export async function validateInputs(generator: Generator, given: Inputs = {}): Promise<Inputs> {
  if (!generator.inputs) return given;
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
  const inputs = structuredClone(given);
  let valid: boolean;
  try {
    valid = ajv.validate(generator.inputs, inputs);
  } catch (cause) {
    const problem = `The inputs of generator "${generator.id}" are not a valid JSON Schema: ${messageOf(cause)}.`;
    throw new HandoverError({ code: "invalid-generator", problem, fix: "Correct its `inputs`.", cause });
  }
  if (valid) return inputs;
  const faults = (ajv.errors ?? []).map(({ instancePath, message, params }) =>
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
