import type { Marks, Span } from "../content/content.ts";

/** Code and escapes come first, since a mark inside them is none. A blank line ends a paragraph's marks. */
const TOKEN =
  /``[^\n]{1,500}?``|`[^`\n]*`|\\[<~`]|\n[ \t]*\n|~{2,}|<!--|-->|<(\/?)(sup|sub|del|s|strike)(?:\s[^<>]*)?>/gi;
const MARKS = {
  sup: "raised",
  sub: "lowered",
  del: "struck",
  s: "struck",
  strike: "struck",
  "~~": "struck",
  "<!--": "hidden",
} as const;
const WITHIN_A_PARAGRAPH = ["sup", "sub", "~~"] as const;

type Name = keyof typeof MARKS;
type Edge = { start: number; end: number; name: Name; opens: boolean; isPaired: boolean };

/** Markdown as it is written, apart from the marks that change what a number says. One that is never closed stays text. */
export function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  const open = new Set<Name>();
  let from = 0;
  for (const { start, end, name, opens } of pairedEdgesIn(text)) {
    const marks: Marks = Object.fromEntries([...open].map((one) => [MARKS[one], true]));
    if (start > from) spans.push({ type: "text", text: text.slice(from, start), ...marks });
    if (opens) open.add(name);
    else open.delete(name);
    from = end;
  }
  spans.push({ type: "text", text: text.slice(from) });
  return spans;
}

function pairedEdgesIn(text: string): Edge[] {
  const edges: Edge[] = [];
  const open = new Map<Name, Edge>();
  for (const { 0: token, 1: slash, 2: tag, index: start } of text.matchAll(TOKEN)) {
    if (token.startsWith("\n")) for (const name of WITHIN_A_PARAGRAPH) open.delete(name);
    const isComment = token === "<!--" || token === "-->";
    if (!tag && !isComment && token !== "~~") continue;
    const name = (isComment ? "<!--" : (tag?.toLowerCase() ?? token)) as Name;
    const end = start + token.length;
    const opening = open.get(name);
    const isTag = tag !== undefined || isComment;
    const isClosingTag = Boolean(slash) || token === "-->";
    if (opening && (isTag ? isClosingTag : text.charAt(start - 1).trim())) {
      opening.isPaired = true;
      edges.push({ start, end, name, opens: false, isPaired: true });
      open.delete(name);
    } else if (isTag ? !isClosingTag : text.charAt(end).trim()) {
      const edge = { start, end, name, opens: true, isPaired: false };
      edges.push(edge);
      open.set(name, edge);
    }
  }
  return edges.filter(({ isPaired }) => isPaired);
}
