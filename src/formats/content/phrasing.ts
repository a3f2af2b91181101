import type { PhrasingContent } from "mdast";
import type { Inline, Span } from "./content.ts";
import { shifted } from "./notation.ts";

const WRAPPERS = ["link", "struck", "bold", "italic"] as const;
const NODE_TYPES = { struck: "delete", bold: "strong", italic: "emphasis" } as const;
const MARKS = [...WRAPPERS, "underlined", "highlighted", "code", "hidden", "raised", "lowered"] as const;

type Wrapper = (typeof WRAPPERS)[number];

/** A paragraph's visible words as Markdown's nodes. */
export function phrasingOf(inlines: readonly Inline[]): PhrasingContent[] {
  const visible = inlines.filter((one) => one.type !== "comment" && !(one.type === "text" && one.hidden));
  // An export puts the comma between two notes' marks back by itself.
  const isNote = (at: number) => visible[at]?.type === "footnote";
  const kept = visible.filter(
    (one, at) => !(one.type === "text" && one.raised && one.text === "," && isNote(at - 1) && isNote(at + 1)),
  );
  return spaced(nested(joinSpans(kept), WRAPPERS)).nodes;
}

/** Neighbours with the same marks become one span, so that a word or an exponent is never in pieces. */
export function joinSpans(inlines: readonly Inline[]): Inline[] {
  const joined: Inline[] = [];
  for (const inline of inlines) {
    const last = joined.at(-1);
    if (inline.type !== "text") joined.push(inline);
    else if (last?.type === "text" && MARKS.every((mark) => (last[mark] || false) === (inline[mark] || false)))
      last.text += inline.text;
    else if (inline.text) joined.push({ ...inline });
  }
  return joined;
}

/** The mark that lasts longest goes outermost. */
function nested(inlines: Inline[], free: readonly Wrapper[]): PhrasingContent[] {
  const markAt = (at: number, mark: Wrapper) => {
    const inline = inlines[at];
    return (inline?.type === "text" && inline[mark]) || false;
  };
  const groups: PhrasingContent[][] = [];
  for (let at = 0; at < inlines.length; ) {
    let [outer, end]: [Wrapper | undefined, number] = [undefined, at];
    for (const mark of free.filter((one) => markAt(at, one))) {
      let last = at + 1;
      while (markAt(last, mark) === markAt(at, mark)) last++;
      if (last > end) [outer, end] = [mark, last];
    }
    const others = free.filter((mark) => mark !== outer);
    if (outer) groups.push(wrapped(outer, String(markAt(at, outer)), nested(inlines.slice(at, end), others)));
    else groups.push(leavesOf(inlines[at] as Inline));
    at = Math.max(end, at + 1);
  }
  return groups.flat();
}

/** Markdown's marks must touch their words, so spaces at the edges move outside. */
function wrapped(mark: Wrapper, url: string, inner: PhrasingContent[]): PhrasingContent[] {
  const { before, nodes: children, after } = spaced(inner);
  if (children.length === 0) return inner;
  return [
    ...before,
    mark === "link" ? { type: "link", url, children } : { type: NODE_TYPES[mark], children },
    ...after,
  ];
}

/** Parts the spaces and breaks at both ends from what lies between. */
function spaced(all: PhrasingContent[]): Record<"before" | "nodes" | "after", PhrasingContent[]> {
  const isSolid = (node: PhrasingContent) => node.type !== "break" && (node.type !== "text" || node.value.trim());
  const [start, end] = [all.findIndex(isSolid), all.findLastIndex(isSolid) + 1];
  if (start < 0) return { before: all, nodes: [], after: [] };
  const nodes: PhrasingContent[] = [];
  for (const node of all.slice(start, end)) {
    const last = nodes.at(-1);
    if (node.type === "text" && last?.type === "text") last.value += node.value;
    else nodes.push({ ...node });
  }
  const [before, after, first, last] = [all.slice(0, start), all.slice(end), nodes[0], nodes.at(-1)];
  if (first?.type === "text" && first.value !== first.value.trimStart()) {
    before.push({ type: "text", value: " " });
    first.value = first.value.trimStart();
  }
  if (last?.type === "text" && last.value !== last.value.trimEnd()) {
    after.unshift({ type: "text", value: " " });
    last.value = last.value.trimEnd();
  }
  return { before, nodes, after };
}

function leavesOf(inline: Inline): PhrasingContent[] {
  if (inline.type === "footnote") return [{ type: "footnoteReference", identifier: inline.id }];
  if (inline.type === "picture") return [{ type: "image", url: inline.address ?? "", alt: inline.alt }];
  if (inline.type === "comment") return [];
  if (!inline.raised && !inline.lowered) return linesOf(inline);
  // As characters of their own, digits stay apart from a figure even where tags are dropped.
  if (/^[\d+\-−=(), ]+$/.test(inline.text) && /\d/.test(inline.text)) return [{ type: "text", value: shifted(inline) }];
  const { before, nodes, after } = spaced(linesOf(inline));
  if (nodes.length === 0) return before;
  const tag = inline.raised ? "sup" : "sub";
  return [...before, { type: "html", value: `<${tag}>` }, ...nodes, { type: "html", value: `</${tag}>` }, ...after];
}

function linesOf({ text, code }: Span): PhrasingContent[] {
  return text
    .split(/(\n)/)
    .filter(Boolean)
    .map((value) => {
      if (value === "\n") return { type: "break" };
      return code ? { type: "inlineCode", value } : { type: "text", value: value.replace(/[ \t]+/g, " ") };
    });
}
