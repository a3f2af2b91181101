import { z } from "zod";
import { formatNumber, listOf, plural, truncate } from "./words.ts";

export const FaultSchema = z.object({
  /** The path to the value, such as `steps.0.tier`; empty for the whole. */
  field: z.string(),
  /** Completes a sentence that starts with the field's name or label: "is 0, but must be more than 0". */
  problem: z.string(),
});
/** One thing that is wrong with what a user supplied. */
export type Fault = z.infer<typeof FaultSchema>;

/** Their values are never repeated in a message. A key is easily pasted in place of an address. */
const SECRET_FIELD = /apiKey$|baseUrl$|searxngUrl$|^token$|^secrets\b|password|^mcpServers\b/i;

const TYPES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a set of named values",
  record: "a set of named values",
};

export function typeInWords(type: string): string {
  return TYPES[type] ?? type;
}

/** `safeParse`, with what is wrong in plain words. A schema's own message should start with a verb, as "must be" does. */
export function validate<T>(schema: z.ZodType<T>, value: unknown): { value: T; faults?: never } | { faults: Fault[] } {
  const parsed = schema.safeParse(value, { error: ruleOf });
  if (parsed.success) return { value: parsed.data };
  return { faults: parsed.error.issues.flatMap((issue) => faultsOf(issue, [], value)) };
}

/** "budget is 0, but must be more than 0; title is missing". */
export function describeFaults(faults: Fault[]): string {
  return faults.map(({ field, problem }) => `${field || "it"} ${problem}`).join("; ");
}

/** Sets the value that was given against the rule that it breaks. */
export function faultAt(field: string, given: unknown, rule: string): Fault {
  if (!rule.startsWith("must ")) return { field, problem: rule };
  if (given === undefined) return { field, problem: "is missing" };
  return { field, problem: SECRET_FIELD.test(field) ? rule : `is ${valueInWords(given)}, but ${rule}` };
}

export function boundInWords(side: "min" | "max", bound: number, inclusive = true): string {
  const relation = { min: inclusive ? "at least" : "more than", max: inclusive ? "at most" : "less than" }[side];
  return `${relation} ${formatNumber(bound)}`;
}

/** The rule for a text or a list that is too short or too long. */
export function sizeRule(side: "min" | "max", bound: number, given: string | unknown[]): string {
  if (given.length === 0 && bound === 1) return "is empty";
  const size = plural(given.length, typeof given === "string" ? "character" : "item");
  return `has ${size}, but must have ${boundInWords(side, bound)}`;
}

export function choiceRule(allowed: readonly unknown[]): string {
  return `must be ${listOf(allowed.map(String), "disjunction")}`;
}

function valueInWords(value: unknown): string {
  if (value === null || value === "") return "empty";
  if (typeof value === "string") return JSON.stringify(truncate(value, 60));
  if (typeof value === "object") return typeInWords(Array.isArray(value) ? "array" : "object");
  return String(value);
}

function ruleOf(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return `must be ${typeInWords(issue.expected)}`;
    case "too_small":
      return limitRule("min", Number(issue.minimum), issue);
    case "too_big":
      return limitRule("max", Number(issue.maximum), issue);
    case "invalid_value":
      return choiceRule(issue.values);
    case "invalid_union":
      return Array.isArray(issue.options) ? choiceRule(issue.options) : unionRule(issue.errors);
    case "invalid_format":
      return issue.format === "regex" ? `must match ${issue.pattern}` : `must be a valid ${issue.format}`;
    case "not_multiple_of":
      return `must be a multiple of ${issue.divisor}`;
    case "unrecognized_keys":
      return unknownFieldRule(issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : []);
    case "invalid_key":
      return `has a name that ${issue.issues[0]?.message ?? "is not allowed"}`;
    default:
      return "is not allowed";
  }
}

export function unknownFieldRule(known: string[]): string {
  return known.length ? `is unknown (known: ${known.join(", ")})` : "is unknown";
}

function limitRule(side: "min" | "max", bound: number, { input, inclusive }: { input?: unknown; inclusive?: boolean }) {
  if (typeof input === "string" || Array.isArray(input)) return sizeRule(side, bound, input);
  return `must be ${boundInWords(side, bound, inclusive)}`;
}

function unionRule(branches: z.core.$ZodIssue[][]): string {
  const allowed = branches.flatMap(
    ([first]) => (first?.path.length === 0 && first.message.match(/^must be (.+)/)?.[1]) || [],
  );
  return allowed.length ? choiceRule([...new Set(allowed)]) : "has none of the forms that it may take";
}

function faultsOf(issue: z.core.$ZodIssue, parent: PropertyKey[], whole: unknown): Fault[] {
  const path = [...parent, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({ field: [...path, key].join("."), problem: issue.message }));
  }
  if (issue.code === "invalid_union") {
    // Where the value has the shape of one alternative only, that is the one that was meant.
    const [meant, ...others] = issue.errors.filter((branch) => !branch.some(isOfAnotherShape));
    if (meant && others.length === 0) return meant.flatMap((inner) => faultsOf(inner, path, whole));
  }
  // As it was given: the issue's own input may have been trimmed, or turned into a number.
  const given = path.reduce<unknown>((value, key) => Object(value)[key], whole);
  return [faultAt(path.join("."), given, issue.message)];
}

function isOfAnotherShape({ code, path }: z.core.$ZodIssue): boolean {
  return path.length === 0 && (code === "invalid_type" || code === "invalid_value");
}
