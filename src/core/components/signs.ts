/** As people type one: ->, -->, =>, → and, for a dashed one, -.->. */
export const ARROW = /<?(?:-\.+-|[-–—=]+)>|<[-–—=]+|[→⟶⇒➔➜←↔⇄]/u;

/** Mermaid's arrows that hold their label: -->|yes| and -- yes -->. */
export const LABELLED_ARROW = new RegExp(`(?:${ARROW.source}) ?\\|[^|]{1,80}\\||(?<=\\s)-- [^<>|]{1,80}? --+>`, "u");

/** The label in such an arrow, or nothing. */
export function labelIn(sign: string): string {
  return (/\|"?(.*?)"?\|$/.exec(sign) ?? /^-- (.*) --+>$/.exec(sign))?.[1]?.trim() ?? "";
}

/** Ends a name, unless it is part of a time or an address. */
export const COLON = /:(?=\s|$)|：/u;

export function anyOf(...signs: RegExp[]): RegExp {
  return new RegExp(signs.map(({ source }) => source).join("|"), "u");
}

/** The same for every way in which one name is typed. */
export function nameKeyOf(name: string): string {
  return name.normalize("NFKC").replace(/\s+/g, "").toLowerCase();
}
