import type { Paragraph } from "../content/content.ts";
import { paragraphsOfBody } from "./drawing-text.ts";
import { attribute, child, children, type Element, numberAttribute } from "./xml.ts";

const DEEPEST_LEVEL = 8;

/** SmartArt as the nested list that its author typed. The file keeps its points in any order. */
export function paragraphsOfSmartArt(root: Element): Paragraph[] {
  const points = new Map(children(child(root, "ptLst"), "pt").map((point) => [attribute(point, "modelId"), point]));
  const links = children(child(root, "cxnLst"), "cxn")
    .filter((link) => (attribute(link, "type") ?? "parOf") === "parOf")
    .sort((one, other) => (numberAttribute(one, "srcOrd") ?? 0) - (numberAttribute(other, "srcOrd") ?? 0));
  const members = new Map<string | undefined, (string | undefined)[]>();
  for (const link of links) {
    const ids = members.get(attribute(link, "srcId")) ?? [];
    // The arrows to and from a point may have words too.
    ids.push(attribute(link, "parTransId"), attribute(link, "destId"), attribute(link, "sibTransId"));
    members.set(attribute(link, "srcId"), ids);
  }
  const isTop = (id: string | undefined) => attribute(points.get(id), "type") === "doc";
  // Points that nothing leads to come last.
  const ids = [...points.keys()].sort((one, other) => Number(isTop(other)) - Number(isTop(one)));
  const waiting = ids.reverse().map((id) => ({ id, level: isTop(id) ? -1 : 0 }));
  const paragraphs: Paragraph[] = [];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const point = points.get(next.id);
    if (!point) continue;
    points.delete(next.id);
    const level = Math.min(Math.max(next.level, 0), DEEPEST_LEVEL);
    for (const paragraph of paragraphsOfBody(child(point, "t"))) paragraphs.push({ ...paragraph, level });
    for (const id of members.get(next.id)?.toReversed() ?? []) waiting.push({ id, level: next.level + 1 });
  }
  return paragraphs;
}
