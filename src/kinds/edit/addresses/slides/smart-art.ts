import { groupBy } from "../../../../core/group-by.ts";
import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  numberAttribute,
} from "../../../../formats/ooxml/xml.ts";
import { textOf } from "./letters.ts";

/** `copies` has, for each paragraph, those that show it in the drawing. It is left out where they cannot be told. */
type SmartArtNode = { body: Element; copies?: Element[][] };

/**
 * SmartArt's text is stored twice: in its data, and in a drawing that is shown until someone edits the diagram.
 * One drawn shape may show the paragraphs of several nodes.
 */
export function nodesOfSmartArt(data: Element, drawing: Element | undefined): SmartArtNode[] {
  const points = children(child(data, "ptLst"), "pt").filter((point) =>
    /^(node|asst)$/.test(attribute(point, "type") ?? "node"),
  );
  const bodies = new Map(points.map((point) => [attribute(point, "modelId"), child(point, "t")]));
  const links = children(child(data, "cxnLst"), "cxn")
    .filter((link) => attribute(link, "type") === "presOf")
    .sort((one, other) => (numberAttribute(one, "destOrd") ?? 0) - (numberAttribute(other, "destOrd") ?? 0));
  const linksTo = groupBy(links, (link) => attribute(link, "destId"));
  const copies = new Map<Element, Element[]>();
  for (const shape of descendants(drawing, "sp")) {
    const drawn = children(child(shape, "txBody"), "p");
    const stored = (linksTo.get(attribute(shape, "modelId")) ?? []).flatMap((link) =>
      children(bodies.get(attribute(link, "srcId")), "p"),
    );
    if (drawn.length !== stored.length) continue;
    for (const [index, paragraph] of stored.entries()) {
      const copy = drawn[index];
      if (copy && textOf(copy) === textOf(paragraph)) copies.set(paragraph, [...(copies.get(paragraph) ?? []), copy]);
    }
  }
  return [...bodies.values()].flatMap((body) => {
    if (!body) return [];
    const found = children(body, "p").map((paragraph) => copies.get(paragraph) ?? []);
    return !drawing || found.every((each) => each.length > 0) ? { body, copies: found } : { body };
  });
}
