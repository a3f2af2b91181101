// Holds a folder of sources, by default src/, to import-rules.ts, and refuses import cycles between files or folders.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix, sep } from "node:path";
import { parseSync, Visitor } from "vite";
import { RULES } from "./import-rules.ts";

type Graph = Map<string, string[]>;

function importsOf(root: string, file: string): string[] {
  const names: string[] = [];
  const add = ({ source }: { source: object | null }) => {
    if (source && "value" in source && typeof source.value === "string") names.push(source.value);
  };
  new Visitor({
    ImportDeclaration: add,
    ImportExpression: add,
    ExportAllDeclaration: add,
    ExportNamedDeclaration: add,
    TSImportType: add,
  }).visit(parseSync(file, readFileSync(join(root, file), "utf8")).program);
  return [...new Set(names)].map((name) => {
    if (name.startsWith(".")) return posix.join(posix.dirname(file), name);
    return isBuiltin(name) ? name.replace(/^(node:)?/, "node:") : `npm:${name}`;
  });
}

function brokenRules(graph: Graph): string[] {
  const imports = [...graph].flatMap(([file, imported]) => imported.map((each) => `${file} -> ${each}`));
  return RULES.flatMap(({ rule, never, unless }) =>
    imports.filter((each) => never.test(each) && !unless?.test(each)).map((each) => `${rule}: ${each}`),
  );
}

/** Where the two paths part: "a/b/c.ts" and "a/d.ts" give the siblings "a/b/" and "a/d.ts". */
function siblingsOf(one: string, other: string): [string, string] {
  const [first, second] = [one.split(/(?<=\/)/), other.split(/(?<=\/)/)];
  const depth = first.findIndex((name, index) => name !== second[index]) + 1 || first.length;
  return [first.slice(0, depth).join(""), second.slice(0, depth).join("")];
}

/** Every cycle of files is also one of siblings, in the folder that holds them all. */
function cyclesIn(graph: Graph): string[] {
  const imports = [...graph].flatMap(([file, imported]) =>
    imported.map((each) => {
      const [from, to] = siblingsOf(file, each);
      return { from, to, inWords: `${file} -> ${each}` };
    }),
  );
  const cycles: string[] = [];
  const visited = new Set<string>();
  function visit(sibling: string, trail: typeof imports): void {
    const start = trail.findIndex(({ from }) => from === sibling);
    if (start >= 0) {
      const cycle = trail.slice(start);
      const path = [sibling, ...cycle.map(({ to }) => to)].join(" -> ");
      const causes = cycle.map(({ inWords }) => inWords).join(", ");
      const hasFolder = cycle.some(({ to }) => to.endsWith("/"));
      cycles.push(`Imports form no cycle: ${path}${hasFolder ? ` (${causes})` : ""}`);
    }
    if (visited.has(sibling)) return;
    visited.add(sibling);
    const oneForEachSibling = new Map(imports.filter(({ from }) => from === sibling).map((each) => [each.to, each]));
    for (const next of oneForEachSibling.values()) visit(next.to, [...trail, next]);
  }
  for (const { from } of imports) visit(from, []);
  return cycles;
}

const root = process.argv[2] ?? "src";
const files = readdirSync(root, { recursive: true, encoding: "utf8" })
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .map((file) => file.replaceAll(sep, "/"))
  .sort();
const graph = new Map(files.map((file) => [file, importsOf(root, file)]));
const faults = [...brokenRules(graph), ...cyclesIn(graph)];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
