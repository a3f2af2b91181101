import { readFile, stat } from "node:fs/promises";
import { parse } from "yaml";
import type { z } from "zod";
import { HandoverError, messageOf, parseInput } from "../core/errors.ts";

const MAX_BYTES = 1024 * 1024;

/** Reads YAML, and so JSON. `name` says where the text came from. */
export function parseYaml<Value>(schema: z.ZodType<Value>, text: string, name: string): Value {
  let value: unknown;
  try {
    value = parse(text, { logLevel: "error" });
  } catch (cause) {
    const problem = `${name} is not valid YAML: ${messageOf(cause).split("\n")[0]?.replace(/:$/, "")}.`;
    throw new HandoverError({
      code: "invalid-yaml",
      problem,
      fix: "Mend that line. Indent with spaces, and quote text that holds a colon.",
      cause,
    });
  }
  return parseInput(schema, value, name, "Correct it as docs/generators.md describes.");
}

export async function readYamlFile<Value>(schema: z.ZodType<Value>, path: string): Promise<Value> {
  let text: string;
  try {
    if ((await stat(path)).size > MAX_BYTES) throw new Error("it is larger than 1 MB");
    text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
  } catch (cause) {
    const problem = `${path} could not be read: ${messageOf(cause)}.`;
    throw new HandoverError({
      code: "unreadable-file",
      problem,
      fix: "Name a YAML or JSON file, saved as UTF-8.",
      cause,
    });
  }
  return parseYaml(schema, text, path);
}
