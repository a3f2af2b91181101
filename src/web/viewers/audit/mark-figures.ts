import type { Code, Paragraph, PhrasingContent, Root, Table, TableRow, Text } from "mdast";
import { SKIP, visit } from "unist-util-visit";
import type { LedgerEntry } from "../../../core/ledger.ts";
import type { Maths } from "../../../core/markdown/maths.ts";

type Ledger = { markdown: string; entries: LedgerEntry[] };

/** Wraps each figure in a `button` that has its number, and sets a chart's data under it so that it can be marked. */
export function markFigures({ markdown, entries }: Ledger) {
  return (tree: Root) => {
    visit(tree, "code", (code, index = 0, parent) => {
      if (code.lang?.toLowerCase() !== "chart") return;
      parent?.children.splice(index + 1, 0, ...dataOf(code, { markdown, entries }));
    });
    const unmarked = new Set(entries);
    visit(tree, (node, index = 0, parent) => {
      if (node.type !== "text" && node.type !== "maths") return;
      const nodes = node.type === "text" ? marked(node, markdown, unmarked) : markedMaths(node, entries);
      parent?.children.splice(index, 1, ...nodes);
      return [SKIP, index + nodes.length];
    });
    // One control cannot stand inside another. The figure's mark leads to the same source.
    visit(tree, (node, index = 0, parent) => {
      if ((node.type !== "link" && node.type !== "linkReference") || !holdsMark(node)) return;
      parent?.children.splice(index, 1, ...node.children);
      return index;
    });
  };
}

function holdsMark(node: PhrasingContent): boolean {
  return node.data?.hName === "button" || ("children" in node && node.children.some(holdsMark));
}

/** A figure that runs over emphasis, as in "$**4.2** million", is marked where its digits are. */
function marked(text: Text, markdown: string, unmarked: Set<LedgerEntry>): PhrasingContent[] {
  const { value, position } = text;
  const [from = 0, to = 0] = [position?.start.offset, position?.end.offset];
  const within = [...unmarked].filter(({ start, end }) => start < to && from < end);
  if (within.length === 0) return [text];
  const offsets = offsetsInValue(markdown.slice(from, to), value);
  const nodes: PhrasingContent[] = [];
  let done = 0;
  for (const entry of within.sort((one, other) => one.start - other.start)) {
    const [start, end] = [offsets[Math.max(0, entry.start - from)] ?? 0, offsets[entry.end - from] ?? value.length];
    const written = value.slice(start, end);
    if (start < done || !written || (/\d/.test(entry.text) && !/\d/.test(written))) continue;
    nodes.push({ type: "text", value: value.slice(done, start) });
    nodes.push(markOf(entry, { type: "text", value: written }));
    unmarked.delete(entry);
    done = end;
  }
  return [...nodes, { type: "text", value: value.slice(done) }];
}

/** An equation is one piece. It is the mark of its first figure, and its others are repeated after it. */
function markedMaths(maths: Maths, entries: LedgerEntry[]): PhrasingContent[] {
  const [from = 0, to = 0] = [maths.position?.start.offset, maths.position?.end.offset];
  const [first, ...others] = entries.filter(({ start }) => from <= start && start < to);
  if (!first) return [maths];
  const text = (value: string): Text => ({ type: "text", value });
  return [markOf(first, maths), ...others.flatMap((entry) => [text(" "), markOf(entry, text(entry.text))])];
}

function markOf({ number }: LedgerEntry, shown: PhrasingContent): PhrasingContent {
  return { type: "emphasis", data: { hName: "button", hProperties: { value: String(number) } }, children: [shown] };
}

/** For each offset of the Markdown, that of the text which it gives: escapes, indents and quote marks give none. */
function offsetsInValue(source: string, value: string): number[] {
  const offsets: number[] = [];
  let at = 0;
  for (const [piece] of source.matchAll(/&#?\w+;|./gs)) {
    const isAsWritten = value.startsWith(piece, at);
    for (let index = 0; index < piece.length; index++) offsets.push(isAsWritten ? at + index : at);
    if (isAsWritten) at += piece.length;
    else if (piece.length > 1) at += String.fromCodePoint(value.codePointAt(at) ?? 0).length;
  }
  return offsets;
}

function dataOf({ position }: Code, { markdown, entries }: Ledger): (Paragraph | Table)[] {
  const from = position?.start.offset ?? 0;
  const textAt = (offset: number, value: string): Text => {
    const point = { line: 1, column: 1 };
    const place = { start: { ...point, offset }, end: { ...point, offset: offset + value.length } };
    return { type: "text", value: value.replace(/\\(?=\|)|\*\*/g, ""), position: place };
  };
  const settings: Paragraph[] = [];
  const rows: TableRow[] = [];
  for (const { 0: line, index } of markdown.slice(from, position?.end.offset).matchAll(/[^\s>].*/g)) {
    const start = from + index;
    const name = /^\w+\s*[:：]\s*/.exec(line)?.[0];
    if (name && entries.some((entry) => start <= entry.start && entry.start < start + line.length))
      settings.push({ type: "paragraph", children: [textAt(start + name.length, line.slice(name.length))] });
    if (name || !line.includes("|") || /^[-:|\s]+$/.test(line)) continue;
    const cells = [...line.trimEnd().matchAll(/(?<=^(?!\|)|(?<!\\)\|)(?!$)(?:\\\||[^|])*/g)];
    const children = cells.map((cell) => ({
      type: "tableCell" as const,
      children: [textAt(start + cell.index, cell[0])],
    }));
    rows.push({ type: "tableRow", children });
  }
  const align = rows[0]?.children.map((_, column) => (column > 0 ? ("right" as const) : null));
  return rows.length > 1 ? [...settings, { type: "table", align, children: rows }] : settings;
}
