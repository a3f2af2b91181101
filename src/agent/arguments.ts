import type { z } from "zod";
import { faultsOf } from "../model/structured.ts";

type Fields = Record<string, unknown>;
export type Parameters = { properties?: Record<string, { type?: unknown }> };

/** Names that models bring along from other products' tools. */
const OTHER_NAMES: Record<string, string[]> = {
  path: ["filepath", "filename", "file", "name"],
  content: ["contents", "text", "body", "data"],
  find: ["old", "oldstring", "oldstr", "oldtext", "search"],
  replace: ["new", "newstring", "newstr", "newtext", "replacement"],
  query: ["q", "search", "question", "pattern", "text"],
  url: ["link", "address", "uri"],
  command: ["cmd"],
};

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * Strict JSON, except that a string may hold real line breaks and tabs, which have only one meaning. Nothing else is
 * mended, because a guess at a stray quote could put half a file on disk.
 */
export function parseArguments(text: string): unknown {
  const escaped = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?/gs, (string) =>
    string.replace(/[\n\r\t]/g, (character) => JSON.stringify(character).slice(1, -1)),
  );
  try {
    return JSON.parse(escaped.trim() || "{}");
  } catch {
    return undefined;
  }
}

/** A skill's input from a model's arguments. A near miss is renamed or unwrapped, and no value is ever made up. */
export function readArguments<Input>(
  text: string,
  schema: z.ZodType<Input>,
  parameters: Parameters,
): { input: Input } | { fault: string } {
  const parsed = parseArguments(text);
  const given = typeof parsed === "string" ? parseArguments(parsed) : parsed;
  if (!isFields(given)) return { fault: "The arguments are not a valid JSON object." };
  const exact = schema.safeParse(given);
  if (exact.success) return { input: exact.data };
  const near = schema.safeParse(straightened(given, parameters));
  return near.success ? { input: near.data } : { fault: `The arguments do not fit: ${faultsOf(exact.error)}.` };
}

function straightened(given: Fields, { properties = {} }: Parameters): Fields {
  const [only, ...others] = Object.entries(given);
  const fields = only && others.length === 0 && !(only[0] in properties) && isFields(only[1]) ? only[1] : given;
  const plain = (name: string) => name.toLowerCase().replace(/[_-]/g, "");
  const strays = Object.keys(fields).filter((key) => !(key in properties));
  const entries = Object.entries(properties).flatMap(([name, { type }]) => {
    const names = [plain(name), ...(OTHER_NAMES[name] ?? [])];
    const value = fields[strays.find((key) => !(name in fields) && names.includes(plain(key))) ?? name];
    return value === undefined || value === null ? [] : [[name, asType(value, type)]];
  });
  return Object.fromEntries(entries);
}

function asType(value: unknown, type: unknown): unknown {
  if (type === "string") return isFields(value) ? `${JSON.stringify(value, null, 2)}\n` : value;
  if (typeof value !== "string" || type === undefined) return value;
  const parsed = parseArguments(value) ?? value;
  return type === "array" && !Array.isArray(parsed) ? [value] : parsed;
}
