import { columnLetters } from "../column-letters.ts";
import { romanOf } from "../numerals.ts";
import { styleOf } from "./styles.ts";

const TYPES = new Map(Object.entries({ a: "lower-alpha", A: "upper-alpha", i: "lower-roman", I: "upper-roman" }));

/** The number that each item of a list shows. Items with bullets have none. */
export function labelsOf(list: Element): Map<Element, string> {
  const items = [...list.children].filter(({ localName }) => localName === "li");
  const usual = TYPES.get(list.getAttribute("type") ?? "") ?? (list.localName === "ol" ? "decimal" : "disc");
  const kind = styleOf(list)["list-style"] ?? usual;
  const step = list.hasAttribute("reversed") ? -1 : 1;
  let next = integerOf(list, "start") ?? (step < 0 ? items.length : 1);
  const labels = new Map<Element, string>();
  for (const item of items) {
    const number = integerOf(item, "value") ?? next;
    const own = styleOf(item)["list-style"] ?? TYPES.get(item.getAttribute("type") ?? "") ?? kind;
    next = number + step;
    if (/decimal|alpha|latin|roman/.test(own)) labels.set(item, `${numeralOf(number, own)}.`);
  }
  return labels;
}

export function integerOf(element: Element, name: string): number | undefined {
  const value = Number.parseInt(element.getAttribute(name) ?? "", 10);
  return Number.isSafeInteger(value) ? value : undefined;
}

function numeralOf(number: number, kind: string): string {
  if (kind.includes("decimal") || number < 1) return String(number);
  const numeral = kind.includes("roman") ? romanOf(number) : columnLetters(number - 1);
  return kind.includes("upper") ? numeral.toUpperCase() : numeral.toLowerCase();
}
