import type { Root as HtmlRoot } from "hast";
import type { Root, RootContent } from "mdast";
import type { Processor } from "unified";
import { visit } from "unist-util-visit";
import { parseDocument } from "yaml";
import { isMostlyRightToLeft, stretchesOf, withSignInPlace } from "../../../core/direction.ts";
import { COVER_FIELDS, coverPictureOf, withCoverQuoted } from "../../../core/markdown/cover.ts";
import { parseLine, parseMarkdown } from "../../../core/markdown/parse.ts";
import { readsRightToLeft } from "../../../core/wording.ts";

const BLOCKS = /^(p|h[1-6]|li|tr|pre|figure)$/;

/** The tree is the one that is checked and exported. No HTML reaches the page: a script is shown as its text. */
export function parseAsEverywhere(this: Processor) {
  this.parser = (text) => {
    const tree = parseMarkdown(text);
    visit(tree, "html", (node) => {
      node.value = node.value.replace(/<!--.*?(?:-->|$)/gs, "");
    });
    return tree;
  };
}

/** Hands each equation to the component for `var`, which Markdown never gives. */
export function showMaths() {
  return (tree: Root) =>
    visit(tree, "maths", (node) => {
      const { tex, display, value: written } = node;
      node.data = { hName: "var", hProperties: { tex, written, display: display ? "block" : "inline" }, hChildren: [] };
    });
}

/** As in an export, the front matter's language decides, or else the script of most of the words. */
export function directionOf(text: string): "ltr" | "rtl" {
  const [, matter = "", body = text] = /^\ufeff?---\r?\n(.*?)\n---(.*)/s.exec(text) ?? [];
  const { lang, language = lang } = valuesOf(matter);
  const words = body.replace(/```.*?```|\]\([^)]*\)|^\[.*?\]:.*?$/gms, "");
  return (typeof language === "string" ? readsRightToLeft(language) : isMostlyRightToLeft(words)) ? "rtl" : "ltr";
}

/** In text that reads from the right, a browser would put the sign of -5% after its figure. */
export function keepSigns() {
  return (tree: Root) =>
    visit(tree, "text", (node) => {
      node.value = withSignsKept(node.value);
    });
}

export function withSignsKept(words: string): string {
  return stretchesOf(words, true)
    .map(({ text }) => withSignInPlace(text))
    .join("");
}

/** Lets a finding's line be found in the rendered document. */
export function numberLines() {
  return (tree: HtmlRoot) =>
    visit(tree, "element", ({ tagName, position, properties }) => {
      if (position && BLOCKS.test(tagName))
        Object.assign(properties, { dataLine: position.start.line, dataLastLine: position.end.line });
    });
}

/** Sets the front matter's title as the heading where the document has none, and its other fields as a byline. */
export function showFrontMatter() {
  return (tree: Root) => {
    const [first] = tree.children;
    if (first?.type !== "yaml") return;
    const { title, ...fields } = valuesOf(first.value);
    const cover = coverPictureOf(fields);
    const shown: RootContent[] = cover ? [{ type: "paragraph", children: [{ type: "image", ...cover }] }] : [];
    if (cover) for (const name of COVER_FIELDS) delete fields[name];
    if (title && !tree.children.some((node) => node.type === "heading" && node.depth === 1)) {
      shown.push({ type: "heading", depth: 1, children: parseLine(String(title)) });
    }
    const lines = Object.entries(fields).map(([name, value]) => `${name}: ${[value].flat().map(inWords).join(", ")}`);
    if (lines.length) {
      const data = { hProperties: { className: ["front-matter"] } };
      shown.push({
        type: "paragraph",
        data,
        position: first.position,
        children: [{ type: "text", value: lines.join("\n") }],
      });
    }
    tree.children.splice(0, 1, ...shown);
  };
}

function inWords(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function valuesOf(yaml: string): Record<string, unknown> {
  try {
    const values = parseDocument(withCoverQuoted(yaml)).toJS();
    return typeof values === "object" ? { ...values } : {};
  } catch {
    return { "front matter": yaml };
  }
}
