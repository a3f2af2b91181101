/** Each aspect by its name for people, with the values that it may have. One that is not named may be anything. */
export type Traits = Record<string, string[]>;

/** What any of them may have. */
export function anyOf(all: Traits[]): Traits {
  const names = Object.keys(all[0] ?? {}).filter((name) => all.every((traits) => traits[name]));
  return Object.fromEntries(names.map((name) => [name, [...new Set(all.flatMap((traits) => traits[name] ?? []))]]));
}

/** The aspects in which something is not as it may be. */
export function unmet(expected: Traits, found: Traits): string[] {
  return Object.keys(expected).filter((name) => !expected[name]?.includes(found[name]?.[0] ?? ""));
}
