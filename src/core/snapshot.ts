/** Project paths and the SHA-256 of their bytes. */
export type Snapshot = ReadonlyMap<string, string>;

export type Change = { path: string; change: "added" | "changed" | "removed" };

export function changesBetween(before: Snapshot, after: Snapshot): Change[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path))
    .sort()
    .map((path) => ({ path, change: !before.has(path) ? "added" : after.has(path) ? "changed" : "removed" }));
}
