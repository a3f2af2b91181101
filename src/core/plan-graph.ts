type Node = { key: string; dependsOn: readonly string[] };

/** Those that no other depends on. */
export function leavesOf<Item extends Node>(nodes: readonly Item[]): Item[] {
  const needed = new Set(nodes.flatMap(({ dependsOn }) => dependsOn));
  return nodes.filter(({ key }) => !needed.has(key));
}

/** The keys of everything that must end before `key` starts. */
export function ancestorsOf(nodes: readonly Node[], key: string): Set<string> {
  const dependencies = new Map(nodes.map((node) => [node.key, node.dependsOn]));
  const found = new Set(dependencies.get(key));
  for (const ancestor of found) for (const next of dependencies.get(ancestor) ?? []) found.add(next);
  return found;
}
