// Holds a folder of sources, by default src/, to import-rules.ts, and refuses import cycles.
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

function cyclesIn(graph: Graph): string[] {
  const cycles: string[] = [];
  const visited = new Set<string>();
  function visit(file: string, trail: string[]): void {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(" -> "));
    if (visited.has(file)) return;
    visited.add(file);
    for (const next of graph.get(file) ?? []) visit(next, [...trail, file]);
  }
  for (const file of graph.keys()) visit(file, []);
  return cycles.map((cycle) => `Imports form no cycle: ${cycle}`);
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
