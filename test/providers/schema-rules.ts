// The part of JSON Schema that each provider takes. Each function returns the first fault, in the provider's words.
import { Ajv2020 } from "ajv/dist/2020.js";
import { unknownField } from "./refusal.ts";

const metaSchema = new Ajv2020();
const UNIONS = ["oneOf", "allOf", "anyOf"];

/** A schema and all within it, each with its path. Boolean schemas are included. */
function nodesOf(schema, path = []) {
  if (schema === undefined) return [];
  const named = ["properties", "$defs", "definitions", "prefixItems", ...UNIONS].flatMap((keyword) =>
    Object.entries(schema?.[keyword] ?? {}).flatMap(([key, child]) => nodesOf(child, [...path, keyword, key])),
  );
  const single = ["items", "additionalProperties", "not"].flatMap((keyword) =>
    keyword === "additionalProperties" && typeof schema?.[keyword] === "boolean"
      ? []
      : nodesOf(schema?.[keyword], [...path, keyword]),
  );
  return [{ node: schema, path }, ...named, ...single];
}

const firstFault = (schema, faultOf) =>
  nodesOf(schema)
    .map(({ node, path }) => faultOf(node, path))
    .find(Boolean);
const keywordIn = (node, keywords) => keywords.find((keyword) => node[keyword] !== undefined);
const optionalIn = (node) => Object.keys(node.properties ?? {}).filter((key) => !node.required?.includes(key));
const isValid = ({ $schema: _, ...schema }) => metaSchema.validateSchema(schema);
const isUntyped = (node) => !keywordIn(node, ["type", "$ref", "enum", "const", ...UNIONS]);

export const optionalFieldsOf = (schema) => nodesOf(schema).flatMap(({ node }) => optionalIn(node));

export function anthropicToolFault(schema) {
  if (schema?.type !== "object") return "type: Input should be 'object'";
  if (keywordIn(schema, UNIONS)) return "input_schema does not support oneOf, allOf, or anyOf at the top level";
  if (!isValid(schema)) return "JSON schema is invalid. It must match JSON Schema draft 2020-12";
  if (Object.keys(schema.properties ?? {}).some((key) => !/^[a-zA-Z0-9_.-]{1,64}$/.test(key))) {
    return "properties: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'";
  }
}

const ANTHROPIC_FORMATS = "date-time time date duration email hostname uri ipv4 ipv6 uuid".split(" ");
const ANTHROPIC_LACKS = `not minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength maxItems
  uniqueItems propertyNames prefixItems`.split(/\s+/);

/** Structured output and strict tools: https://platform.claude.com/docs/en/build-with-claude/structured-outputs/schema-rules */
export function anthropicGrammarFault(schema) {
  const fault = firstFault(schema, (node, path) => {
    const lacking = keywordIn(node, ANTHROPIC_LACKS);
    if (node.oneOf) return "Schema type 'oneOf' is not supported";
    if (isUntyped(node)) return "Empty schema ({}) that accepts any JSON value is not supported";
    if (lacking) return `For '${node.type}' type, property '${lacking}' is not supported`;
    if (node.type === "object" && node.additionalProperties !== false) {
      return "For 'object' type, 'additionalProperties' must be explicitly set to false";
    }
    if (node.minItems > 1) return "For 'array' type, 'minItems' values other than 0 or 1 are not supported";
    if (node.anyOf && keywordIn(node, ["type", "properties"])) return "For 'anyOf', 'type' is not supported";
    if (node.format && !ANTHROPIC_FORMATS.includes(node.format)) return `Unsupported format '${node.format}'`;
    if (/\(\?<?[=!]|\\[1-9bB]/.test(node.pattern ?? "")) return `Unsupported regex feature in '${node.pattern}'`;
    if (node.$ref && `#/${path.join("/")}/`.startsWith(`${node.$ref}/`)) return "Circular reference detected in schema";
  });
  if (fault) return fault;
  const optional = optionalFieldsOf(schema).length;
  if (optional > 24) return `Schemas contains too many optional parameters (${optional}) (limit: 24).`;
  const unions = nodesOf(schema).filter(({ node }) => node.anyOf || Array.isArray(node.type)).length;
  if (unions > 16) return `Schemas contains too many parameters with union types (${unions}) (limit: 16).`;
}

const OPENAI_STRICT_LACKS = ["oneOf", "allOf", "not", "if", "propertyNames", "uniqueItems", "dependentRequired"];

/** The rules that hold without `strict` are from third-party reports. */
export function openaiFault(schema, strict) {
  if (schema?.type !== "object") {
    return `schema must be a JSON Schema of 'type: "object"', got 'type: "${schema?.type ?? "None"}"'.`;
  }
  if (keywordIn(schema, [...UNIONS, "enum", "not"])) {
    return "schema must have type 'object' and not have 'oneOf'/'anyOf'/'allOf'/'enum'/'not' at the top level.";
  }
  if (!isValid(schema)) return "it is not valid under any of the given schemas.";
  return firstFault(schema, (node, path) => {
    const context = `In context=(${path.map((step) => `'${step}'`).join(", ")}),`;
    if (node.type === "array" && node.items === undefined) return `${context} array schema missing items.`;
    if (!strict) return;
    const lacking = keywordIn(node, OPENAI_STRICT_LACKS);
    const [optional] = optionalIn(node);
    if (lacking) return `${context} '${lacking}' is not permitted.`;
    if (isUntyped(node)) return `${context} schema must have a 'type' key.`;
    if (node.type === "object" && node.additionalProperties !== false) {
      return `${context} 'additionalProperties' is required to be supplied and to be false.`;
    }
    if (optional) {
      return `${context} 'required' is required to be supplied and to be an array including every key in properties. Missing '${optional}'.`;
    }
  });
}

// The reference lists neither oneOf nor allOf, but the paths in reported errors show that both are read.
const GEMINI_FIELDS = `type format title description nullable enum items minItems maxItems properties required
  minProperties maxProperties minLength maxLength pattern example anyOf oneOf allOf propertyOrdering default
  minimum maximum`;

/** For `parameters` and `responseSchema`, which are a protocol buffer. Their JSON Schema twins are not checked. */
export function geminiFault(schema, root) {
  return firstFault(schema, (node, path) => {
    const at = [root, ...path].join(".");
    if (typeof node !== "object") return `Invalid value at '${at}' (Schema), ${node}`;
    const unknown = unknownField(node, GEMINI_FIELDS);
    const undefinedField = node.required?.findIndex((key) => !node.properties?.[key]) ?? -1;
    if (unknown) return `Invalid JSON payload received. Unknown name "${unknown}" at '${at}': Cannot find field.`;
    const list = ["type", "items"].find((field) => Array.isArray(node[field]));
    if (list) {
      return `Invalid JSON payload received. Unknown name "${list}" at '${at}': Proto field is not repeating, cannot start list.`;
    }
    if (node.enum?.some((value) => typeof value !== "string")) return `Invalid value at '${at}.enum' (TYPE_STRING)`;
    if (/^array$/i.test(node.type) && !node.items) return `* GenerateContentRequest.${at}.items: missing field.`;
    if (undefinedField >= 0)
      return `* GenerateContentRequest.${at}.required[${undefinedField}]: property is not defined`;
    // The last two rules are from third-party reports.
    if (node.properties && !/^object$/i.test(node.type)) {
      return `* GenerateContentRequest.${at}.properties: only allowed for OBJECT type`;
    }
    if (root.endsWith("response_schema") && /^object$/i.test(node.type) && !Object.keys(node.properties ?? {}).length) {
      return `* GenerateContentRequest.${at}.properties: should be non-empty for OBJECT type`;
    }
  });
}

/** llama.cpp's grammar reads `{}` as "any object", so that no string or number can be written there. */
export function llamaCppFault(schema) {
  return firstFault(schema, (node, path) => {
    const isEmpty = typeof node === "object" && !Object.keys(node).length;
    return isEmpty && `The empty schema at ${path.join(".")} allows only objects.`;
  });
}
