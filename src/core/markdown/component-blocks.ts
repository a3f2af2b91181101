import type { Code, Html, List, ListItem, Paragraph, Parent, PhrasingContent, Root, RootContent } from "mdast";
import { SKIP, visit } from "unist-util-visit";
import type { Component } from "../components/component.ts";
import { componentNamed } from "../components/list.ts";
import { refuseWrongCount } from "../components/prepare.ts";
import { knownError } from "../errors.ts";
import { contentOf } from "./component-content.ts";
import { markEntries } from "./component-entries.ts";
import { isArrowLine, isMarkedUp, isMeantAsComponent } from "./component-or-code.ts";
import { wordsOfNodes } from "./component-words.ts";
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

const SETTING = /^([ \t]*([a-z]+)(?:[-_ ]axis)?[ \t]*[:：][ \t]*)(.*)$/i;
const QUOTED = /^(["'])((?:(?!\1).)*)\1\s*$/;
/** A file's name may have spaces, but a list of addresses is not one. */
const ONE_ADDRESS = /^(?:(?:https?|query):\S+|attachment:(?:(?![,;] |\s\w+:).)+)$/i;

/** Turns the fenced blocks that name a component into its nodes, in place. */
export function resolveComponents(tree: Root, source: string, reparse: Reparse): void {
  visit(tree, "code", (code, index = 0, parent) => {
    const component = componentNamed(code.lang);
    const blocks = parent && component ? blocksOf(code, component, source, reparse) : [];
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
function blocksOf(code: Code, component: Component, source: string, reparse: Reparse): RootContent[] {
  const { value, position } = code;
  if (!position) return [];
  const lines = value.split("\n");
  const starts = [source.indexOf("\n", position.start.offset) + 1];
  for (const _ of lines) starts.push(source.indexOf("\n", starts.at(-1)) + 1 || source.length + 1);
  const parse = (text: string, from: number, to: number) => {
    const point = (row: number, offset = 0) => ({ line: position.start.line + 1 + row, column: 1, offset });
    const place = { start: point(from, starts[from]), end: point(to, (starts[to + 1] ?? 0) - 1) };
    return reparse({ type: "html", value: text, position: place });
  };
  const known = ["title", "source", "highlight", ...(component.settings ?? [])];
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
  const parsed =
    component.namesOnce && rest.every((line) => !line.trim() || isArrowLine(line))
      ? listOf(rest.flatMap((line, row) => (line.trim() ? parse(line, row, row) : [])))
      : parse(rest.join("\n"), 0, lines.length - 1);
  const isDefinition = ({ type }: RootContent) => type === "footnoteDefinition" || type === "definition";
  const body = parsed.filter((node) => !isDefinition(node));
  if (!isMeantAsComponent(body, rows.size > 0)) return [];
  const isBare = rows.size === 0 && !isMarkedUp(body);
  markEntries(body, source);
  for (const node of body) if (node.type === "table") respellCells(node, component);

  const paragraphs = settings
    .filter(({ name, words }) => words && name !== "highlight")
    .map(({ name, words, heading: { children, position } }): Paragraph => {
      const line = name === "source" ? sourceLineOf(words, children) : children;
      return { type: "paragraph", data: { setting: name }, children: line, position };
    });
  const highlight = settings.find(({ name }) => name === "highlight")?.words.replaceAll("**", "") ?? "";
  const children = [...paragraphs.filter((one) => !isSetting(one, "source")), ...body];
  const block: ComponentBlock = { type: "component", name: component.name, highlight, children, position };
  const undrawn = isBare && whyUndrawn(block, component);
  if (!undrawn) return [block, ...paragraphs.filter((one) => isSetting(one, "source")), ...parsed.filter(isDefinition)];
  code.data = { ...code.data, undrawn };
  return [];
}

function listOf(lines: RootContent[]): List[] {
  const items = lines.map((line) => ({ type: "listItem", children: [line], position: line.position }) as ListItem);
  const [start, end] = [lines[0]?.position?.start, lines.at(-1)?.position?.end];
  return start && end ? [{ type: "list", children: items, position: { start, end } }] : [];
}

/** A bare list may be plain text that shares the component's name, so what is wrong with it is no error. */
function whyUndrawn(block: ComponentBlock, component: Component): string | undefined {
  if (!component.checkBareList) return undefined;
  try {
    const content = contentOf(block, wordsOfNodes);
    refuseWrongCount(component, content);
    component.checkBareList(content);
    return undefined;
  } catch (error) {
    const known = knownError(error);
    if (!known) throw error;
    return `${known.problem} ${known.fix}`;
  }
}

/** A bare address becomes a link without words, which a reader is given as its source's name. */
function sourceLineOf(words: string, written: PhrasingContent[]): PhrasingContent[] {
  const link: PhrasingContent = { type: "link", url: words, children: [], position: written[0]?.position };
  const isAddress = ONE_ADDRESS.test(words) && written.length === 1;
  return [{ type: "text", value: "Source: ", data: { isRespelt: true } }, ...(isAddress ? [link] : written)];
}
