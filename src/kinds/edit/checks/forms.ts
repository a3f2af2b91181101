import { knownError } from "../../../core/errors.ts";
import { repeated } from "../../../formats/ooxml/package-faults.ts";
import { attribute, children, descendants, type Element } from "../../../formats/ooxml/xml.ts";
import { type Comparison, differingEntries, type Stray } from "./scope.ts";

/**
 * All that an element may have. Names are written as in a DTD, with "?" or "*", and "…" stands for any others. Children
 * come in the order of the list, but for those that are joined by "|". No two of them have the same `key` attribute.
 */
type Form = { attributes?: string; children?: string; key?: string };

/** By an element's name, or "parent/name". */
export type Forms = { namespace: RegExp; of: Record<string, Form> };

type TreeOf = (side: "original" | "edited", entry: string) => Element | undefined;

/**
 * A proof reads some elements for what they mean, since an edit rewrites them, and would overlook anything else in them.
 * So those must have their usual form, or depart from it only as the original does somewhere.
 */
export function strayForms(
  files: Pick<Comparison, "original" | "edited">,
  forms: Forms[],
  treeOf: TreeOf = (side, entry) => (entry.endsWith(".xml") ? files[side].xml(entry) : undefined),
): Stray[] {
  const known = new Map<string, Set<string>>();
  const odditiesIn: (...place: Parameters<TreeOf>) => Set<string> = (side, entry) => {
    const root = files[side].has(entry) ? readable(() => treeOf(side, entry)) : undefined;
    return new Set(
      root ? [root, ...descendants(root)].flatMap((element) => forms.flatMap((some) => odditiesOf(element, some))) : [],
    );
  };
  const had = (oddity: string) => (entry: string) => {
    if (!known.has(entry)) known.set(entry, odditiesIn("original", entry));
    return known.get(entry)?.has(oddity);
  };
  return differingEntries(files).flatMap((entry) =>
    [...odditiesIn("edited", entry)]
      .filter((oddity) => ![entry, ...files.original.entries()].some(had(oddity)))
      .map((oddity) => ({ where: entry, problem: `No listed change accounts for this: ${oddity}.` })),
  );
}

/** A part that cannot be read is for the proof itself to report. */
function readable(tree: () => Element | undefined): Element | undefined {
  try {
    return tree();
  } catch (error) {
    if (knownError(error)?.code !== "damaged-file") throw error;
    return undefined;
  }
}

function odditiesOf(element: Element, { namespace, of }: Forms): string[] {
  const name = [`${element.parentNode?.localName}/${element.localName}`, element.localName ?? ""].find((one) =>
    Object.hasOwn(of, one),
  );
  const form = name && namespace.test(element.namespaceURI ?? "") ? of[name] : undefined;
  if (!form) return [];
  const inner = children(element);
  const attributes = [...element.attributes].filter((one) => !/^xml(ns|ns:.*|:space)$/.test(one.name));
  const keys = inner.flatMap((one) => (form.key && attribute(one, form.key)) ?? []);
  return [
    ...departures(attributes, form.attributes?.replaceAll(" ", "|") ?? "").map((how) => `${how} among its attributes`),
    ...departures(inner, form.children ?? ""),
    ...repeated(keys).map((key) => `has the ${form.key} ${key} twice`),
  ].map((how) => `<${element.localName}> ${how}`);
}

function departures(found: { localName: string | null }[], list: string): string[] {
  const allowed = list.split(" ").flatMap((slot, rank) =>
    (slot.match(/[^|]+/g) ?? []).map((one) => ({
      name: one.replace(/[?*]$/, ""),
      often: /[*…]$/.test(one),
      one,
      rank,
    })),
  );
  const names = found.map(({ localName }) => localName ?? "");
  const rules = names.map(
    (name) => allowed.find((rule) => rule.name === name) ?? allowed.find((rule) => rule.name === "…"),
  );
  return [
    ...allowed.filter(({ one }) => /\w$/.test(one) && !names.includes(one)).map(({ name }) => `lacks ${name}`),
    ...repeated(names.filter((_, at) => rules[at]?.often === false)).map((name) => `has ${name} twice`),
    ...rules.flatMap((rule, at) => {
      if (!rule) return `has ${names[at]}`;
      return rule.rank < (rules[at - 1]?.rank ?? 0) ? `has ${rule.name} out of order` : [];
    }),
  ];
}
