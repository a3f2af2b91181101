import { jsonrepair } from "jsonrepair";
import { z } from "zod";

/** What a model must write to satisfy a schema. */
export function jsonSchemaOf(schema: z.ZodType): Record<string, unknown> {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    // The bounds of every integer tell a model nothing, and a small window has no room to spare.
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return rest;
}

export function faultsOf(error: z.ZodError): string {
  return error.issues
    .slice(0, 10)
    .map(({ path, message }) => (path.length ? `${path.join(".")}: ${message}` : message))
    .join("; ");
}

/** Finds the value that fits among fences and prose, or says what is wrong with the likeliest one. */
export function readStructured<Value>(text: string, schema: z.ZodType<Value>): { value: Value } | { fault: string } {
  const faults: string[] = [];
  for (const candidate of jsonValuesIn(text)) {
    const results = variantsOf(candidate).map((variant) => schema.safeParse(variant));
    const fitting = results.find(({ success }) => success);
    if (fitting?.success) return { value: fitting.data };
    if (results[0]?.error) faults.push(`It does not fit the schema. ${faultsOf(results[0].error)}.`);
  }
  return { fault: faults[0] ?? "It holds no complete JSON value." };
}

/** Models write null for a field that they mean to leave out, and wrap the answer in its own name. */
function variantsOf(value: unknown): unknown[] {
  const withoutNulls: unknown = JSON.parse(JSON.stringify(value), (_, field) => field ?? undefined);
  const fields = typeof value === "object" && value !== null ? Object.values(value) : [];
  const wrapped = fields.length === 1 && typeof fields[0] === "object" ? fields : [];
  return [value, withoutNulls, ...wrapped];
}

/** Longest first. Only spans whose brackets close are mended: a repair would make a cut-off value look whole. */
function jsonValuesIn(text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch {
    return closedSpansIn(text)
      .sort((a, b) => b.length - a.length)
      .flatMap((span) => {
        try {
          return [JSON.parse(jsonrepair(span))];
        } catch {
          // Brackets in prose. The caller reports a reply that holds no value at all.
          return [];
        }
      });
  }
}

/** Each outermost `{…}` or `[…]` of a text. */
export function closedSpansIn(text: string): string[] {
  const spans: string[] = [];
  let start = 0;
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (quoted) {
      if (character === "\\") at++;
      else quoted = character !== '"';
    } else if (character === "{" || character === "[") {
      if (depth++ === 0) start = at;
    } else if (depth > 0 && character === '"') quoted = true;
    else if (depth > 0 && (character === "}" || character === "]") && --depth === 0) {
      spans.push(text.slice(start, at + 1));
    }
  }
  return spans;
}
