import { problemOf } from "../../core/errors.ts";
import { type Package, ROOT, referencesIn } from "./package.ts";

/** A format's own rules. `ofPart` is asked of the package's root too. */
export type PackageRules = { ofWhole(file: Package): string[]; ofPart(file: Package, part: string): string[] };

/** What is wrong with a package's content types and relationships, or breaks its format's rules, a sentence each. */
export function packageFaults(file: Package, rules: PackageRules): string[] {
  const parts = file.parts().filter((part) => !part.startsWith("[trash]/"));
  const orphans = () => {
    const reachable = file.reachable();
    return parts.flatMap((part) => (reachable.has(part) ? [] : `${part} is in the file, but nothing refers to it.`));
  };
  const faults = [
    ...guarded(() => [...orphans(), ...rules.ofWhole(file)]),
    ...[ROOT, ...parts].flatMap((part) =>
      guarded(() => [...relationshipFaults(file, part), ...partFaults(file, part), ...rules.ofPart(file, part)]),
    ),
  ];
  return [...new Set(faults)];
}

export function repeated<Value>(values: Value[]): Value[] {
  const seen = new Set<Value>();
  return values.filter((value) => seen.size === seen.add(value).size);
}

function guarded(faults: () => string[]): string[] {
  try {
    return faults();
  } catch (error) {
    return [problemOf(error).problem];
  }
}

function relationshipFaults(file: Package, part: string): string[] {
  const all = file.relationships(part);
  const source = part || "The package";
  return [
    ...all
      .filter(({ external, kind, target }) => !external && kind !== "hyperlink" && !file.has(target))
      .map(({ target }) => `${source} refers to ${target}, which is missing.`),
    ...repeated(all.map(({ id }) => id)).map((id) => `${source} has two relationships with the id ${id}.`),
  ];
}

function partFaults(file: Package, part: string): string[] {
  if (part === ROOT) return [];
  if (!file.contentType(part)) return [`${part} has no content type.`];
  return (part.endsWith(".xml") ? referencesIn(file.xml(part)) : [])
    .filter(({ id }) => file.target(part, id) === undefined)
    .map(({ id }) => `${part} uses the relationship ${id}, which does not exist.`);
}
