import type { Contract } from "../core/contract.ts";
import { HandoverError } from "../core/errors.ts";
import type { Generator, GeneratorForm } from "../core/library.ts";
import type { Step } from "../core/plan.ts";
import { slugOf } from "../core/words.ts";
import { sha256 } from "../store/hash.ts";
import type { Inputs } from "./inputs.ts";

type Field = { name: string; label: string; replaces: string };
/** Clauses about the old subject would reject good work on a new one. Only their kind knows which they are. */
type GeneralContract = (contract: Contract, general: (text: string) => string) => Contract;

/** Letters that would make a match part of a longer word or of a path. Scripts without spaces have no such edge. */
const JOINING = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d/_]`;

/** A project's steps as a generator. `origin` is the generator that the project came from, with what was entered. */
export function generatorFrom(
  steps: Step[],
  form: GeneratorForm,
  origin: { generator?: Generator; inputs?: Inputs },
  generalContract: GeneralContract,
): Generator {
  const inherited = withDefaults(origin.generator?.inputs?.properties ?? {}, origin.inputs ?? {});
  const fields = namedFields(form, Object.keys(inherited));
  const general = steps.map((step) => withFields(step, fields, generalContract));
  const unused = fields.find(({ name }) => !JSON.stringify(general).includes(`{{inputs.${name}}}`));
  if (unused) {
    const problem = `“${unused.replaces}” is nowhere in the project's plan, so the field “${unused.label}” would do nothing.`;
    throw new HandoverError({ code: "unused-field", problem, fix: "Use words from a task's title or instruction." });
  }
  const added = fields.map(({ name, label, replaces }) => [
    name,
    { type: "string", title: label, examples: [replaces] },
  ]);
  const properties = { ...inherited, ...Object.fromEntries(added) };
  const required = [origin.generator?.inputs?.required ?? [], fields.map(({ name }) => name)].flat();
  const inputs = { ...origin.generator?.inputs, type: "object", required, properties };
  return {
    id: form.id ?? (plainName(form.name) || `generator-${sha256(form.name).slice(0, 6)}`),
    name: form.name,
    description: form.description || undefined,
    inputs: Object.keys(properties).length > 0 ? inputs : undefined,
    asks: origin.generator?.asks,
    steps: general,
  };
}

/** Empty for a name in another script. */
function plainName(text: string): string {
  const plain = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^a-z\d]+/gi, " ");
  return plain.trim() && slugOf(plain);
}

function withDefaults(properties: object, inputs: Inputs): Record<string, object> {
  const entries = Object.entries(properties);
  return Object.fromEntries(entries.map(([name, schema]) => [name, { ...schema, default: inputs[name] }]));
}

function namedFields({ fields = [] }: GeneratorForm, inUse: string[]): Field[] {
  const names = new Set(["", ...inUse]);
  return fields.map((field, index) => {
    let name = plainName(field.label);
    for (let number = index + 1; names.has(name); number++) name = `field-${number}`;
    names.add(name);
    return { ...field, name };
  });
}

function withFields(step: Step, fields: Field[], generalContract: GeneralContract): Step {
  const longestFirst = fields.toSorted((a, b) => b.replaces.length - a.replaces.length);
  const words = longestFirst.map(({ replaces }) => `(${replaces.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`);
  // A placeholder or a file's name is matched first, and so left as it is.
  const kept = String.raw`\{\{.*?\}\}|[\w./-]+\.(?:md|pptx|docx|xlsx|csv|json|html|tsx?)\b`;
  const pattern = new RegExp(`${kept}|(?<!${JOINING})(?:${words.join("|") || "(?!)"})(?!${JOINING})`, "giu");
  const general = (text: string) =>
    text.replace(pattern, (match, ...groups) => {
      const field = longestFirst.find((_, index) => groups[index] !== undefined);
      return field ? `{{inputs.${field.name}}}` : match;
    });
  const contract = step.contract && generalContract(step.contract, general);
  return { ...step, title: general(step.title), instruction: general(step.instruction), contract };
}
