import type { PhrasingContent } from "mdast";

/** A line without its first characters, whatever marks they stand in: "**Table 1:** Sales" less nine is "Sales". */
export function withoutOpening(line: PhrasingContent[], characters: number): PhrasingContent[] {
  let left = characters;
  const shortened = (node: PhrasingContent): PhrasingContent[] => {
    if (left === 0) return [node];
    if ("children" in node) {
      const children = node.children.flatMap(shortened);
      return children.length > 0 ? [{ ...node, children }] : [];
    }
    if (node.type !== "text") return [node];
    const value = node.value.slice(left);
    left -= node.value.length - value.length;
    return value ? [{ type: "text", value }] : [];
  };
  return line.flatMap(shortened);
}

/** The plain text that a line opens with, up to the first thing that is not text. */
export function openingOf(line: PhrasingContent[]): string {
  const leaves = (node: PhrasingContent): PhrasingContent[] =>
    "children" in node ? node.children.flatMap(leaves) : [node];
  let opening = "";
  for (const leaf of line.flatMap(leaves)) {
    if (leaf.type !== "text") break;
    opening += leaf.value;
  }
  return opening;
}
