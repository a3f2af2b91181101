import type { ListItem, Nodes } from "mdast";
import type { ComponentBlock } from "../../core/markdown/component-blocks.ts";
import { headAndRestOf } from "../../core/markdown/component-entries.ts";
import { lineOf, proseOf } from "../../formats/markdown.ts";
import type { Claim } from "./claim.ts";

/** Gives a component's sentences the words that a reader sees them under: its title, and the items above their own. */
export function withCaptions(claims: Claim[], block: ComponentBlock, title: string): Claim[] {
  const above = new Map<number, string[]>();
  const walk = (node: Nodes, heads: string[]) => {
    if (node.type === "listItem")
      for (let line = lineOf(node); line <= (node.position?.end.line ?? 0); line++) above.set(line, heads);
    const inner = node.type === "listItem" ? [...heads, headOf(node)] : heads;
    if ("children" in node) for (const child of node.children) walk(child, inner);
  };
  walk(block, []);
  return claims.map((claim) => {
    const caption = [title, ...(above.get(claim.line) ?? [])].filter(Boolean).join(" › ");
    return claim.form === "sentence" && caption ? { ...claim, caption } : claim;
  });
}

function headOf({ children: [line] }: ListItem): string {
  return line?.type === "paragraph" ? proseOf(headAndRestOf(line)[0] ?? []).replace(/[:：]$/, "") : "";
}
