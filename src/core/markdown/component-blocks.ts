import type { Code, Html, ListItem, Paragraph, Parent, PhrasingContent, Root, RootContent, Text } from "mdast";
import { SKIP, visit } from "unist-util-visit";
import { componentNamed } from "../components/list.ts";
import { respellCells } from "./respell-cells.ts";

/**
 * A fenced block that is drawn. Its content is ordinary Markdown, so that its words are counted and its figures traced
 * like any others. A setting is a paragraph of its own.
 */
export interface ComponentBlock extends Parent {
  type: "component";
  name: string;
  highlight: string;
  children: RootContent[];
}

declare module "mdast" {
  interface BlockContentMap {
    component: ComponentBlock;
  }
  interface RootContentMap {
    component: ComponentBlock;
  }
  interface ParagraphData {
    setting?: string;
  }
  interface ListItemData {
    icon?: string;
  }
}

type Reparse = (block: Html) => RootContent[];

const SETTING = /^([ \t]*([a-z]+)[ \t]*[:：][ \t]*)(.*)$/i;
const ICON = /^:([a-z][\w-]*):\s*/;
/** "Pilot: twelve sites", and not "9:30" or an address. */
const UNMARKED_HEAD = /^.{1,60}?(?::(?=\s)|：)/;

/** Turns the fenced blocks that name a component into its nodes, in place. One with no list or table stays code. */
export function resolveComponents(tree: Root, source: string, reparse: Reparse): void {
  visit(tree, "code", (code, index = 0, parent) => {
    const blocks = parent && componentNamed(code.lang) ? blocksOf(code, source, reparse) : [];
    if (blocks.length === 0) return;
    parent?.children.splice(index, 1, ...(blocks as never[]));
    return SKIP;
  });
}

/** The component, and then the line of its `source`, which backs it as it would a table. */
function blocksOf({ lang, value, position }: Code, source: string, reparse: Reparse): RootContent[] {
  if (!position) return [];
  const lines = value.split("\n");
  const starts = [source.indexOf("\n", position.start.offset) + 1];
  for (const _ of lines) starts.push(source.indexOf("\n", starts.at(-1)) + 1 || source.length + 1);
  const parse = (text: string, from: number, to: number) => {
    const point = (row: number, offset = 0) => ({ line: position.start.line + 1 + row, column: 1, offset });
    const place = { start: point(from, starts[from]), end: point(to, (starts[to + 1] ?? 0) - 1) };
    return reparse({ type: "html", value: text, position: place });
  };
  const known = ["title", "source", "highlight", ...(componentNamed(lang)?.settings ?? [])];
  const settings = lines.flatMap((line, row) => {
    const [, lead = "", written = "", words = ""] = SETTING.exec(line) ?? [];
    const name = written.toLowerCase();
    if (!known.includes(name)) return [];
    // As a heading, the words are one line of text, whatever they begin with.
    const unquoted = words.replace(/^(["'])(.*)\1$/, " $2");
    const [heading] = parse("#".padEnd(lead.length) + unquoted, row, row);
    return heading?.type === "heading" ? [{ name, row, words: unquoted.trim(), heading }] : [];
  });
  const rest = lines.map((line, row) => (settings.some((one) => one.row === row) ? " ".repeat(line.length) : line));
  const body = parse(rest.join("\n"), 0, lines.length - 1);
  if (!body.some(({ type }) => type === "list" || type === "table")) return [];
  visit({ type: "root" as const, children: body }, "listItem", markEntry);
  for (const node of body) if (node.type === "table") respellCells(node, componentNamed(lang));

  const shown = settings.filter(({ name, words }) => words && name !== "highlight");
  const paragraphs = shown.map(
    ({ name, heading: { children, position } }): Paragraph => ({
      type: "paragraph",
      data: { setting: name },
      children,
      position,
    }),
  );
  const isSource = ({ data }: Paragraph) => data?.setting === "source";
  const highlight = settings.find(({ name }) => name === "highlight")?.words.replaceAll("**", "") ?? "";
  const children = [...paragraphs.filter((one) => !isSource(one)), ...body];
  return [
    { type: "component", name: lang?.toLowerCase() ?? "", highlight, children, position },
    ...paragraphs.filter(isSource).map(sourceLineOf),
  ];
}

function sourceLineOf({ children, position }: Paragraph): Paragraph {
  const [only, second] = children;
  const isAddress = only?.type === "text" && !second && /^[a-z]+:\S/.test(only.value);
  const named: PhrasingContent[] = isAddress
    ? [{ type: "link", url: only.value, children, position: only.position }]
    : children;
  return { type: "paragraph", children: [{ type: "text", value: "Source: " }, ...named], position };
}

/** Takes an item's icon out of its words, and sets its head in bold if only a colon marks it. */
function markEntry(item: ListItem): void {
  const [line] = item.children;
  const [first, ...rest] = line?.type === "paragraph" ? line.children : [];
  if (line?.type !== "paragraph" || first?.type !== "text") return;
  const [shortcode = "", icon] = ICON.exec(first.value) ?? [];
  if (icon) item.data = { icon };
  const from = shortcode.length;
  const to = from + (UNMARKED_HEAD.exec(first.value.slice(from))?.[0].length ?? 0);
  const head: PhrasingContent[] = to > from ? [{ type: "strong", children: [sliceOf(first, from, to)] }] : [];
  line.children = [...head, ...(to < first.value.length ? [sliceOf(first, to)] : []), ...rest];
}

function sliceOf({ value, position }: Text, from: number, to?: number): Text {
  const at = (index: number) => position && { ...position.start, offset: (position.start.offset ?? 0) + index };
  const [start, end] = [at(from), to === undefined ? position?.end : at(to)];
  return { type: "text", value: value.slice(from, to), position: start && end && { start, end } };
}
