import type { Code, Html, Paragraph, Parent, PhrasingContent, Root, RootContent } from "mdast";
import { SKIP, visit } from "unist-util-visit";
import { componentNamed } from "../components/list.ts";
import { markEntry } from "./component-entries.ts";
import { isMeantAsComponent } from "./component-or-code.ts";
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
}

type Reparse = (block: Html) => RootContent[];

const SETTING = /^([ \t]*([a-z]+)[ \t]*[:：][ \t]*)(.*)$/i;
const QUOTED = /^(["'])((?:(?!\1).)*)\1\s*$/;
/** A file's name may have spaces, but a list of addresses is not one. */
const ONE_ADDRESS = /^(?:(?:https?|query):\S+|attachment:(?:(?![,;] |\s\w+:).)+)$/i;

/** Turns the fenced blocks that name a component into its nodes, in place. */
export function resolveComponents(tree: Root, source: string, reparse: Reparse): void {
  visit(tree, "code", (code, index = 0, parent) => {
    const blocks = parent && componentNamed(code.lang) ? blocksOf(code, source, reparse) : [];
    if (blocks.length === 0) return;
    parent?.children.splice(index, 1, ...(blocks as never[]));
    return [SKIP, index + blocks.length];
  });
}

export function componentsIn(nodes: RootContent[]): ComponentBlock[] {
  const found: ComponentBlock[] = [];
  visit({ type: "root" as const, children: nodes }, "component", (block) => void found.push(block));
  return found;
}

export function isSetting(
  node: RootContent | undefined,
  name: string,
): node is Paragraph & { data: { setting: string } } {
  return node?.type === "paragraph" && node.data?.setting === name;
}

/** The component, then the line of its `source`, which backs it as it would a table, and any footnotes that it defines. */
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
    // As a heading, the words are one line of text, whatever they begin with. Spaces keep their offsets.
    const unquoted = words.replace(QUOTED, " $2").padEnd(words.length);
    const [heading] = parse("#".padEnd(lead.length) + unquoted, row, row);
    return heading?.type === "heading" ? [{ name, row, words: unquoted.trim(), heading }] : [];
  });
  const rows = new Set(settings.map(({ row }) => row));
  const rest = lines.map((line, row) => (rows.has(row) ? " ".repeat(line.length) : line));
  const parsed = parse(rest.join("\n"), 0, lines.length - 1);
  const isDefinition = ({ type }: RootContent) => type === "footnoteDefinition" || type === "definition";
  const body = parsed.filter((node) => !isDefinition(node));
  if (!isMeantAsComponent(body, rows.size > 0)) return [];
  visit({ type: "root" as const, children: body }, "listItem", (item) => markEntry(item, source));
  for (const node of body) if (node.type === "table") respellCells(node, componentNamed(lang));

  const paragraphs = settings
    .filter(({ name, words }) => words && name !== "highlight")
    .map(({ name, words, heading: { children, position } }): Paragraph => {
      const line = name === "source" ? sourceLineOf(words, children) : children;
      return { type: "paragraph", data: { setting: name }, children: line, position };
    });
  const highlight = settings.find(({ name }) => name === "highlight")?.words.replaceAll("**", "") ?? "";
  const children = [...paragraphs.filter((one) => !isSetting(one, "source")), ...body];
  return [
    { type: "component", name: lang?.toLowerCase() ?? "", highlight, children, position },
    ...paragraphs.filter((one) => isSetting(one, "source")),
    ...parsed.filter(isDefinition),
  ];
}

/** A bare address becomes a link without words, which a reader is given as its source's name. */
function sourceLineOf(words: string, written: PhrasingContent[]): PhrasingContent[] {
  const link: PhrasingContent = { type: "link", url: words, children: [], position: written[0]?.position };
  const isAddress = ONE_ADDRESS.test(words) && written.length === 1;
  return [{ type: "text", value: "Source: ", data: { isRespelt: true } }, ...(isAddress ? [link] : written)];
}
