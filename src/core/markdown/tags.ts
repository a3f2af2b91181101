import type { Html, RootContent } from "mdast";

type Position = RootContent["position"];

/** An HTML element with what stands between its tags. */
export type Element = {
  type: "element";
  name: string;
  attributes: Record<string, string>;
  children: Item[];
  position: Position;
};
export type Item = RootContent | Element;
export type Tag = { name: string; closes: boolean; attributes: Record<string, string> };

const setOf = (names: string) => new Set(names.split(" "));

export const BLOCK_ELEMENTS = setOf(
  "address article aside blockquote body caption center col colgroup dd details div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6 header hr html li main nav ol p pre section summary table tbody td tfoot th thead tr ul",
);
const INLINE_ELEMENTS = setOf(
  "a abbr b bdi bdo big br cite code del dfn em font i img input ins kbd label mark nobr picture q s samp small span strike strong sub sup time tt u var wbr",
);
const EMPTY_ELEMENTS = setOf("br col hr img input wbr");
const SWITCHES = setOf("open hidden nowrap compact reversed border noshade markdown alt checked disabled");
/** Elements that need no closing tag, with the open ones that they end. */
const ENDS: Record<string, Set<string>> = {
  p: setOf("p"),
  li: setOf("li p"),
  dt: setOf("dt dd p"),
  dd: setOf("dt dd p"),
  td: setOf("td th p"),
  th: setOf("td th p"),
  tr: setOf("tr td th p"),
  tbody: setOf("thead tbody tr td th p"),
  tfoot: setOf("thead tbody tr td th p"),
};
/** Deeper tags stay text, so that nothing that walks the tree runs out of stack. */
const DEEPEST = 60;

const TAG = /^<(\/?)([a-z][a-z\d]*)(\s.*?)?\/?>$/is;
const ATTRIBUTE = /([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;

/** Null for all else in angle brackets: `List<String>`, `<name>`, or the middle of `a<b and c>d`. */
export function tagOf(node: Item): Tag | null {
  const [, slash, written = "", rest = ""] = (node.type === "html" && TAG.exec(node.value)) || [];
  const name = written.toLowerCase();
  if (!BLOCK_ELEMENTS.has(name) && !INLINE_ELEMENTS.has(name)) return null;
  const attributes: Record<string, string> = {};
  for (const [, key = "", ...values] of rest.matchAll(ATTRIBUTE)) {
    const value = values.find((one) => one !== undefined);
    if (value === undefined && !SWITCHES.has(key.toLowerCase())) return null;
    attributes[key.toLowerCase()] = (value ?? "").replaceAll("&amp;", "&");
  }
  if (name === "input" && attributes.type !== "checkbox") return null;
  return { name, closes: slash === "/", attributes };
}

/** Comments, scripts and styles: no reader sees them. They are the only HTML that stays in a tree. */
export function isUnseen({ value }: Html): boolean {
  return /^\s*<(?:!--|!doctype\s|(script|style)\b.*<\/\1>\s*$)/is.test(value);
}

/** Pairs tags into elements. A tag without its partner is text, as in `List<B>` or "the <table> element". */
export function nested(nodes: RootContent[]): Item[] {
  const result: Item[] = [];
  const open: { element: Element; tag: Html }[] = [];
  const add = (item: Item) => (open.at(-1)?.element.children ?? result).push(item);
  const end = (closer?: Html, isImplied = false) => {
    const { element, tag } = open.pop() as (typeof open)[number];
    const last = closer ?? element.children.at(-1) ?? tag;
    const standsAlone = element.name in ENDS && (isImplied || tag.position?.start.column === 1);
    if (closer || standsAlone) add({ ...element, position: spanning(tag, last) });
    else for (const item of [asText(tag), ...element.children]) add(item);
  };
  for (const node of nodes) {
    const tag = tagOf(node);
    if (node.type !== "html" || isUnseen(node)) add(node);
    else if (!tag) add(asText(node));
    else if (EMPTY_ELEMENTS.has(tag.name)) add(elementOf(tag, node));
    else if (tag.closes) {
      const depth = open.findLastIndex(({ element }) => element.name === tag.name);
      while (depth >= 0 && open.length > depth + 1) end(undefined, true);
      if (depth >= 0) end(node);
      else add(asText(node));
    } else {
      while (ENDS[tag.name]?.has(open.at(-1)?.element.name ?? "")) end(undefined, true);
      if (open.length < DEEPEST) open.push({ element: elementOf(tag, node), tag: node });
      else add(asText(node));
    }
  }
  while (open.length > 0) end();
  return result;
}

export function spanning(first: Item | undefined, last: Item | undefined): Position {
  return first?.position && last?.position && { start: first.position.start, end: last.position.end };
}

function elementOf({ name, attributes }: Tag, { position }: Html): Element {
  return { type: "element", name, attributes, children: [], position };
}

function asText({ value, position }: Html): RootContent {
  return { type: "text", value, position };
}
