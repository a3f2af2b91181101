import { parseHTML } from "linkedom";
import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse, serialize } from "parse5";
import { refuseOver } from "../limits.ts";

/** As in Chrome, what lies deeper becomes its parent's sibling. */
const DEEPEST = 512;
/** The parser looks through all open elements at every tag. */
const MOST_OPEN = 10_000;
const SELF_CLOSED = /<(?!(?:br|hr|img|input|meta|link|col|area|base)\b)([a-z][\w:-]*)((?:\s[^<>]*)?)\/>/gi;

/** The tree that a browser builds, which closes what a page leaves open. */
export function documentOf(name: string, html: string): Document {
  const depths = new Map<DefaultTreeAdapterTypes.Node, number>();
  let open = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    appendChild(parent, node) {
      const depth = depths.get(parent) ?? 0;
      depths.set(node, Math.min(depth + 1, DEEPEST));
      defaultTreeAdapter.appendChild(
        (depth === DEEPEST && "parentNode" in parent && parent.parentNode) || parent,
        node,
      );
    },
    onItemPush: () => refuseOver(name, ++open, MOST_OPEN, "elements inside one another"),
    onItemPop: () => void open--,
  };
  return parseHTML(serialize(parse(html, { treeAdapter }))).document;
}

/** XHTML may write an empty element as `<script/>`, which in HTML would swallow the page. */
export function htmlOfXhtml(xhtml: string): string {
  return xhtml.replace(SELF_CLOSED, "<$1$2></$1>");
}

export function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}
