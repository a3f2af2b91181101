import { coveredBy, inset } from "../../core/geometry.ts";
import { type Block, paragraphOf } from "../content/content.ts";
import { attribute, child, type Element } from "../ooxml/xml.ts";
import { turned } from "./pieces.ts";
import { propertiesOf, type Shape } from "./sheet.ts";
import type { Worded } from "./slide.ts";
import { linesOf } from "./slide-text.ts";

const LONGEST_LABEL = 20;
/** In points. */
const LABEL_WITHIN = 6;
/** Each is compared with each label, and a slide with more is a map or a drawing. */
const MOST_CONNECTORS = 300;

/** What each connector joins: "Arrow: Over 500? → Manager signs (Yes)". A loose arrow lacks words at an end. */
export function arrowsOn(shapes: Worded[]): { lines: Block[]; hasLoose: boolean } {
  const texts = shapes.flatMap(({ shape, blocks }) => {
    const words = shape.element.localName === "sp" ? linesOf(blocks).join(" ") : "";
    return words ? { id: attribute(propertiesOf(shape.element), "id"), box: shape.box, words } : [];
  });
  const byId = new Map(texts.map((text) => [text.id ?? "", text]));
  const connectors = shapes.flatMap(({ shape }) => {
    const sign = signOf(shape.element);
    if (shape.element.localName !== "cxnSp" && !sign) return [];
    const [from, to] = ["stCxn", "endCxn"].map((end) => {
      const id = attribute(child(shape.element, "nvCxnSpPr", "cNvCxnSpPr", end), "id");
      return id ? byId.get(id) : undefined;
    });
    return { shape, sign, from, to };
  });
  const joined = new Set(connectors.flatMap(({ from, to }) => [from, to]));
  const labels = new Map<Shape, string[]>();
  for (const text of connectors.length <= MOST_CONNECTORS ? texts : []) {
    if (joined.has(text) || text.words.length > LONGEST_LABEL) continue;
    const [near, other] = connectors.filter(
      ({ shape }) => coveredBy(text.box, inset(turned(shape), -LABEL_WITHIN)) > 0,
    );
    if (near && !other) labels.set(near.shape, [...(labels.get(near.shape) ?? []), text.words]);
  }
  const lines = connectors.flatMap(({ shape, sign, from, to }) => {
    if (!from || !to) return [];
    const [label, other] = labels.get(shape) ?? [];
    const link = sign === "←" ? `${to.words} → ${from.words}` : `${from.words} ${sign ?? "to"} ${to.words}`;
    return paragraphOf(`${sign ? "Arrow" : "Line"}: ${link}${label && !other ? ` (${label})` : ""}`);
  });
  return { lines, hasLoose: connectors.some(({ sign, from, to }) => sign && !(from && to)) };
}

function signOf(shape: Element): string | undefined {
  const [back, on] = ["headEnd", "tailEnd"].map((end) =>
    /^(?:triangle|arrow|stealth)$/.test(attribute(child(shape, "spPr", "ln", end), "type") ?? ""),
  );
  return back && on ? "↔" : on ? "→" : back ? "←" : undefined;
}
