import type { JSONSchema7 } from "@ai-sdk/provider";

const HOLD_SCHEMAS = ["additionalProperties", "items", "prefixItems", "anyOf", "oneOf", "allOf"];
const HOLD_NAMED_SCHEMAS = ["properties", "patternProperties", "$defs", "definitions"];

const made = new WeakMap<JSONSchema7, JSONSchema7>();

/**
 * The same schema, in words that every server reads alike. llama.cpp takes `{}` for "any object", so "anything" is
 * written `true`; Gemini refuses `propertyNames`.
 */
export function portableSchema(schema: JSONSchema7): JSONSchema7 {
  const portable = made.get(schema) ?? rewritten(schema);
  made.set(schema, portable);
  return portable;
}

function rewritten({ propertyNames: _, ...schema }: JSONSchema7): JSONSchema7 {
  return mapValues(schema, (value, keyword) => {
    if (HOLD_NAMED_SCHEMAS.includes(keyword) && isObject(value)) return mapValues(value, inner);
    return HOLD_SCHEMAS.includes(keyword) ? inner(value) : value;
  });
}

function inner(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inner);
  if (!isObject(value)) return value;
  return Object.keys(value).length === 0 ? true : rewritten(value);
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function mapValues(object: object, change: (value: unknown, key: string) => unknown): object {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}
