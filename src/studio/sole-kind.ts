import type { Delivering } from "../kinds/delivering.ts";
import { kinds } from "../kinds/index.ts";

/** An ability that one kind gives to the whole studio. A second would go unused, so it is refused. */
export function fromSoleKind<Name extends "previews" | "accents">(name: Name): NonNullable<Delivering[Name]> {
  const [ability, ...others] = kinds.map((kind: Delivering) => kind[name]).filter((each) => each !== undefined);
  if (!ability || others.length > 0) throw new Error(`Exactly one kind must give ${name}.`);
  return ability;
}
