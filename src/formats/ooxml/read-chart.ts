import { scaffoldOf } from "./chart-scaffold.ts";
import { type Package, RELATIONSHIPS } from "./package.ts";
import { attribute, child, children, descendants, type Element } from "./xml.ts";

/** The charts that an element of `part` draws, each as the root of its own part. */
export function chartsIn(file: Package, part: string, element: Element): Element[] {
  return descendants(element, "chart").flatMap((reference) => {
    const target = file.target(part, reference.getAttributeNS(RELATIONSHIPS, "id"));
    return target && file.has(target) ? [file.xml(target)] : [];
  });
}

/** Such as "column" or "scatter". A chart that combines plots has several, and one without figures has none. */
export function chartTypesOf(root: Element): string[] {
  const plots = children(child(root, "chart", "plotArea")).filter((plot) =>
    children(plot, "ser").some((series) => descendants(child(series, "val") ?? child(series, "yVal"), "pt").length > 0),
  );
  if (descendants(root, "ser").some((series) => scaffoldOf(series) === "waterfall")) return ["waterfall"];
  // Waterfalls and the like, which came with Office 2016, are written another way.
  const newer = descendants(root, "series").flatMap((series) => attribute(series, "layoutId") ?? []);
  return [...new Set([...plots.map(typeOf), ...newer])];
}

function typeOf(plot: Element): string {
  const name = (plot.localName ?? "").replace(/(3D)?Chart$/, "");
  if (name === "bar") return attribute(child(plot, "barDir"), "val") === "bar" ? "bar" : "column";
  return name === "ofPie" ? "pie" : name;
}
