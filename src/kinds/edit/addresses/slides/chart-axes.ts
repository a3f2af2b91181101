import { attribute, child, children, type Element, numberAttribute } from "../../../../formats/ooxml/xml.ts";
import { categoriesIn, storedIn, valuesIn } from "./chart-data.ts";

export function axesOf(root: Element): Element[] {
  return children(child(root, "chart", "plotArea")).filter(
    ({ localName }) => localName === "valAx" || localName === "dateAx",
  );
}

export function boundOf(axis: Element, end: "min" | "max"): number | undefined {
  return numberAttribute(child(axis, "scaling", end), "val");
}

/** Whether an axis that ended at `bound` would cut off some of what is drawn against it. */
export function passes(axis: Element, end: "min" | "max", bound: number): boolean {
  const id = attribute(child(axis, "axId"), "val");
  const drawn = children(axis.parentNode as Element).flatMap((plot) => {
    const role = children(plot, "axId").findIndex((one) => attribute(one, "val") === id);
    const grouping = attribute(child(plot, "grouping"), "val");
    if (role < 0 || !child(plot, "ser") || (role > 0 && grouping === "percentStacked")) return [];
    const lists = children(plot, "ser").map((series) =>
      storedIn(role === 0 ? categoriesIn(series) : valuesIn(series)).map((value) => Number.parseFloat(value)),
    );
    return role > 0 && grouping === "stacked" ? stacks(lists, end) : lists.flat();
  });
  return drawn.some((value) => (end === "max" ? value > bound : value < bound));
}

function stacks(lists: number[][], end: "min" | "max"): number[] {
  return (lists[0] ?? []).map((_, at) => {
    const values = lists.map((list) => list[at] || 0);
    const outward = values.filter((value) => (end === "max" ? value > 0 : value < 0));
    return (outward.length > 0 ? outward : values).reduce((sum, value) => sum + value, 0);
  });
}
