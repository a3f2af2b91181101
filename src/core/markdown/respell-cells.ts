import type { Nodes, Parents, Table, Text } from "mdast";
import type { Component } from "../components/component.ts";
import { proseOf } from "./spans.ts";

declare module "mdast" {
  interface Data {
    /** On a text that is not spelt as it is in the Markdown. It is never joined to the next, which is. */
    isRespelt?: boolean;
  }
}

const PARTING = /^[\s:：—–]+/;

/** Lets a component change how its cells begin, in place. A change that reaches past a cell's first text is not made. */
export function respellCells({ children: rows }: Table, component: Component | undefined): void {
  const written = rows.map((row) => row.children.map((cell) => proseOf(cell)));
  const respelt = component?.respell?.(written) ?? [];
  for (const [row, cells] of respelt.entries()) {
    for (const [column, after] of cells.entries()) {
      const [before = "", holder] = [written[row]?.[column], holderOf(rows[row]?.children[column])];
      const opening = holder?.children[0];
      if (opening?.type !== "text" || after === before || !before.startsWith(opening.value)) continue;
      const rest = before.slice(opening.value.length);
      if (after.endsWith(rest))
        holder?.children.splice(0, 1, ...(rewritten(opening, after.slice(0, after.length - rest.length)) as never[]));
    }
  }
}

function holderOf(node: Nodes | undefined): Parents | undefined {
  if (!node || node.type === "link" || !("children" in node)) return undefined;
  return node.children[0]?.type === "text" ? node : holderOf(node.children[0]);
}

/** What has changed becomes a text of its own, so that the words after it keep their place in the Markdown. */
function rewritten({ value: before, position }: Text, after: string): Text[] {
  let cut = 0;
  while (!after.endsWith(before.slice(cut))) cut++;
  cut += PARTING.exec(before.slice(cut))?.[0].length ?? 0;
  const rest = before.slice(cut);
  const middle = position && { ...position.start, offset: (position.start.offset ?? 0) + cut };
  const signs: Text = {
    type: "text",
    value: after.slice(0, after.length - rest.length),
    data: { isRespelt: true },
    position: middle && { ...position, end: middle },
  };
  return rest ? [signs, { type: "text", value: rest, position: middle && { ...position, start: middle } }] : [signs];
}
