import type { Code, Literal, Paragraph, PhrasingContent, Root, Text } from "mdast";
import { SKIP, visit } from "unist-util-visit";
import type { Equation } from "../marks.ts";
import { equationsIn, texOf } from "./find-maths.ts";

/** `value` is the equation as it was written, for whatever cannot set it. A displayed one has a paragraph to itself. */
export interface Maths extends Literal, Equation {
  type: "maths";
}

declare module "mdast" {
  interface PhrasingContentMap {
    maths: Maths;
  }
  interface RootContentMap {
    maths: Maths;
  }
}

/**
 * An equation may hold any sign of Markdown, even a table's bar or a list's dash, so it is found before the text is parsed.
 * Each sign gets a stand-in of the same length, so that offsets hold. The last five are an equation's first and last.
 */
const SIGNS = "\\*_<[]&~+-=#>|.):@ $\\$)]";
/** Unicode keeps these for a program's own use. */
const FIRST_STAND_IN = 0xfdd0;
const STAND_IN = /[\ufdd0-\ufde7]/g;
const [OPENS, CLOSES] = [SIGNS.length - 5, SIGNS.length - 3];
const HIDDEN = /[\ufde3\ufde4][^\ufde3-\ufde7]*[\ufde5-\ufde7]/g;
/** The indent and quotation marks that open a line belong to the block around the equation. */
const SIGN = /(\n[ \t>]*)|[\\*_<[\]&~+\-=#>|.):@ ]/g;

const standIn = (sign: string, from = 0) => String.fromCharCode(FIRST_STAND_IN + SIGNS.indexOf(sign, from));
const shown = (text: string) => text.replace(STAND_IN, (one) => SIGNS.charAt(one.charCodeAt(0) - FIRST_STAND_IN));

/** The text to parse. `readMaths` undoes this in the tree. */
export function withMathsHidden(text: string): string {
  if (text.search(STAND_IN) >= 0) return text;
  let [hidden, done] = ["", 0];
  for (const { start, end } of equationsIn(text)) {
    const inner = text.slice(start + 1, end - 1).replace(SIGN, (sign, margin) => margin ?? standIn(sign));
    hidden += text.slice(done, start) + standIn(text.charAt(start), OPENS) + inner;
    hidden += standIn(text.charAt(end - 1), CLOSES);
    done = end;
  }
  // Emphasis would make 234 of 2*3*4.
  return (hidden + text.slice(done)).replace(/(?<=\d)\*(?=\d)/g, standIn("*"));
}

/** Turns what was hidden in running text into nodes. In code, addresses and front matter it is put back as it was. */
export function readMaths(tree: Root, source: string): void {
  visit(tree, (node, index = 0, parent) => {
    if (node.type === "text" && parent) {
      const nodes = partsOf(node, source, parent.type === "tableCell");
      parent.children.splice(index, 1, ...nodes);
      return index + nodes.length;
    }
    for (const [key, value] of Object.entries(node))
      if (typeof value === "string") Object.assign(node, { [key]: shown(value) });
  });
}

/** Gives a paragraph of its own to each `math` fence, and to each `$$…$$` or `\[…\]` that has its lines to itself. */
export function displayMaths(tree: Root): void {
  visit(tree, (node, index = 0, parent) => {
    if (node.type !== "code" && node.type !== "paragraph") return;
    const blocks = node.type === "code" ? [fenced(node)] : divided(node);
    parent?.children.splice(index, 1, ...blocks);
    return [SKIP, index + blocks.length];
  });
}

function partsOf(node: Text, source: string, isCell: boolean): PhrasingContent[] {
  const parts: PhrasingContent[] = [];
  let [done, from] = [0, node.position?.start];
  const add = (part: Text | Maths, to: typeof from) => {
    if (part.value) parts.push({ ...part, position: from && to && { start: from, end: to } });
    from = to;
  };
  const pointAt = (sign: string, past: number) => {
    if (!from) return undefined;
    const offset = source.indexOf(sign, from.offset) + past;
    const lines = source.slice(from.offset, offset).split("\n");
    const column = (lines.length > 1 ? 1 : from.column) + (lines.at(-1)?.length ?? 0);
    return { line: from.line + lines.length - 1, column, offset };
  };
  for (const { 0: hidden, index } of node.value.matchAll(HIDDEN)) {
    add({ type: "text", value: shown(node.value.slice(done, index)) }, pointAt(hidden.charAt(0), 0));
    const value = shown(hidden);
    // On GitHub, a bar in a table's cell has to be escaped.
    const tex = isCell ? texOf(value).replaceAll("\\|", "|") : texOf(value);
    add({ type: "maths", value, tex, display: false }, pointAt(hidden.slice(-1), 1));
    done = index + hidden.length;
  }
  add({ ...node, value: shown(node.value.slice(done)) }, node.position?.end);
  return parts;
}

function fenced(code: Code): Code | Paragraph {
  const { lang, value, position } = code;
  if (lang?.toLowerCase() !== "math" || !value.trim()) return code;
  const maths: Maths = { type: "maths", value: `$$${value}$$`, tex: value.trim(), display: true, position };
  return { type: "paragraph", children: [maths], position };
}

function divided(paragraph: Paragraph): Paragraph[] {
  const nodes = paragraph.children;
  const endsLine = (node: PhrasingContent | undefined, edge: RegExp) =>
    !node || node.type === "break" || (node.type === "text" && edge.test(node.value));
  const groups: PhrasingContent[][] = [[]];
  for (const [at, node] of nodes.entries()) {
    const isAlone = endsLine(nodes[at - 1], /\n$/) && endsLine(nodes[at + 1], /^\n/);
    if (node.type === "maths" && /^(?:\$\$|\\\[)/.test(node.value) && isAlone)
      groups.push([{ ...node, display: true }], []);
    else groups.at(-1)?.push(node);
  }
  if (groups.length === 1) return [paragraph];
  return groups.map(withoutLineEnds).flatMap((children): Paragraph[] => {
    const [start, end] = [children[0]?.position?.start, children.at(-1)?.position?.end];
    return children.length > 0 ? [{ type: "paragraph", children, position: start && end && { start, end } }] : [];
  });
}

function withoutLineEnds(nodes: PhrasingContent[]): PhrasingContent[] {
  return nodes.flatMap((node, at): PhrasingContent[] => {
    const [isFirst, isLast] = [at === 0, at === nodes.length - 1];
    if (node.type !== "text") return node.type === "break" && (isFirst || isLast) ? [] : [node];
    const [opens, closes] = [isFirst && node.value.startsWith("\n"), isLast && node.value.endsWith("\n")];
    const value = node.value.slice(Number(opens), closes ? -1 : undefined);
    const moved = (point: Point, by: number) => ({ ...point, line: point.line + by, offset: (point.offset ?? 0) + by });
    const position = node.position && {
      start: moved(node.position.start, Number(opens)),
      end: moved(node.position.end, -Number(closes)),
    };
    return value ? [{ ...node, value, position }] : [];
  });
}

type Point = NonNullable<Text["position"]>["start"];
