/** As people type one: ->, -->, =>, → and, for a dashed one, -.->. */
export const ARROW = /<?(?:-\.+-|[-–—=]+)>|<[-–—=]+|[→⟶⇒➔➜←↔⇄]/u;

/** Ends a name, unless it is part of a time or an address. */
export const COLON = /:(?=\s|$)|：/u;

export function anyOf(...signs: RegExp[]): RegExp {
  return new RegExp(signs.map(({ source }) => source).join("|"), "u");
}

/** The same for every way in which one name is typed. */
export function nameKeyOf(name: string): string {
  return name.normalize("NFKC").replace(/\s+/g, "").toLowerCase();
}
