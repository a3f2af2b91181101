import { z } from "zod";
import { HandoverError, messageOf, parseInput } from "../../core/errors.ts";

const Specs = z.record(z.string(), z.string()).optional();

const ManifestSchema = z.looseObject({
  name: z.string().optional(),
  version: z.string().optional(),
  scripts: Specs,
  dependencies: Specs,
  devDependencies: Specs,
  optionalDependencies: Specs,
  overrides: z.record(z.string(), z.unknown()).optional(),
  workspaces: z.union([z.array(z.string()), z.looseObject({ packages: z.array(z.string()).optional() })]).optional(),
});
export type Manifest = z.infer<typeof ManifestSchema>;

export const DEPENDENCY_FIELDS = ["dependencies", "devDependencies", "optionalDependencies"] as const;

export function parseManifest(text: string, path: string): Manifest {
  return parseJsonFile(ManifestSchema, text, path);
}

export function parseJsonFile<Value>(schema: z.ZodType<Value>, text: string, path: string): Value {
  const fix = `Correct ${path}.`;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new HandoverError({ code: "invalid-input", problem: `${path} is not valid JSON: ${messageOf(error)}.`, fix });
  }
  return parseInput(schema, value, path, fix);
}

export function dependenciesOf(manifest: Pick<Manifest, (typeof DEPENDENCY_FIELDS)[number]>): Record<string, string> {
  return { ...manifest.dependencies, ...manifest.devDependencies, ...manifest.optionalDependencies };
}

const NAME = /^(@[a-z0-9][\w.-]*\/)?[a-z0-9][\w.-]*$/i;
const RANGE = /^(?!\s*\.)[\w\s.^~<>=|*+-]*$/;
const ARCHIVE = /\.(tgz|tar|tar\.gz)\s*$/i;

/** Splits "name@range". Null for anything that npm would fetch from elsewhere than the registry. */
export function parseRegistryPackage(text: string): { name: string; range: string } | null {
  const [, name = "", range = ""] = /^(@?[^@]+)(?:@(.*))?$/.exec(text) ?? [];
  return NAME.test(name) && RANGE.test(range) && !ARCHIVE.test(text) ? { name, range } : null;
}

/** The registry package that a dependency stands for, aliases followed. */
export function registryNameOf(name: string, spec: string): string | null {
  if (!NAME.test(name)) return null;
  return parseRegistryPackage(spec.startsWith("npm:") ? spec.slice(4) : `${name}@${spec}`)?.name ?? null;
}
