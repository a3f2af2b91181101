import type { Nodes, Table, Text } from "mdast";
import type { Component } from "../components/component.ts";
import { proseOf } from "./spans.ts";

/** Lets a component change how its cells begin, in place. A change that reaches past a cell's first text is not made. */
export function respellCells({ children: rows }: Table, component: Component | undefined): void {
  const written = rows.map((row) => row.children.map((cell) => proseOf(cell)));
  const respelt = component?.respell?.(written) ?? [];
  for (const [row, cells] of respelt.entries()) {
    for (const [column, after] of cells.entries()) {
      const [before = "", opening] = [written[row]?.[column], openingOf(rows[row]?.children[column])];
      if (!opening || after === before || !before.startsWith(opening.value)) continue;
      const rest = before.slice(opening.value.length);
      if (after.endsWith(rest)) rewrite(opening, after.slice(0, after.length - rest.length));
    }
  }
}

function openingOf(node: Nodes | undefined): Text | undefined {
  if (node?.type === "text") return node;
  return node && node.type !== "link" && "children" in node ? openingOf(node.children[0]) : undefined;
}

/** Its place moves past what has changed, so that the figures after that are still found in the Markdown. */
function rewrite(text: Text, value: string): void {
  let changed = 0;
  while (!value.endsWith(text.value.slice(changed))) changed++;
  const { position } = text;
  if (position)
    text.position = { ...position, start: { ...position.start, offset: (position.start.offset ?? 0) + changed } };
  text.value = value;
}
