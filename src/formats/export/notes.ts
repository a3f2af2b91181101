import type { Definition, FootnoteDefinition, Html, Link, Nodes, PhrasingContent, Root, RootContent } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { visit } from "unist-util-visit";
import { isCitationMarker } from "../citation-marker.ts";
import { proseOf } from "../markdown.ts";
import { picturesInHtml } from "../picture-address.ts";
import { isOwn, isWeb, OWN_ADDRESS, type References, text } from "./references.ts";

const SOURCE_LINE = /^(sources?|quelle|fuente|来源|资料来源|数据来源|來源|出典|出所) ?[:：]/i;

export function isSourceLine(node: Nodes | undefined): boolean {
  return node?.type === "paragraph" && SOURCE_LINE.test(textOf(node));
}

/**
 * Rewrites a document for paper. Citations of either form become references to `notes`, whose identifiers count from 1;
 * links that lead nowhere outside the project become words; raw HTML becomes its text.
 */
export class Annotator {
  readonly notes: RootContent[][] = [];
  readonly #references: References;
  readonly #definitions = new Map<string, Definition>();
  readonly #footnotes = new Map<string, FootnoteDefinition>();
  readonly #numbers = new Map<string, number>();

  constructor(tree: Root, references: References) {
    this.#references = references;
    visit(tree, (node) => {
      if (node.type === "definition") this.#definitions.set(node.identifier, node);
      if (node.type === "footnoteDefinition") this.#footnotes.set(node.identifier, node);
    });
  }

  /** From here on, a source that is cited again gets a note of its own. */
  forget(): void {
    this.#numbers.clear();
  }

  /** `inline` spells citations out where they stand. */
  rewrite(node: RootContent, inline = false): RootContent[] {
    switch (node.type) {
      case "yaml":
      case "definition":
      case "footnoteDefinition":
        return [];
      case "html":
        return contentOfHtml(node);
      case "text":
        return this.#text(node.value);
      case "inlineCode":
        return isOwn(node.value) ? this.#references.describe(node.value) : [node];
      case "imageReference":
        return [{ type: "image", url: this.#definitions.get(node.identifier)?.url ?? "", alt: node.alt }];
      case "linkReference":
        return this.#link(
          { type: "link", url: this.#definitions.get(node.identifier)?.url ?? "", children: node.children },
          inline,
        );
      case "link":
        return this.#link(node, inline);
      case "footnoteReference": {
        const blocks = this.#footnotes.get(node.identifier)?.children ?? [];
        return inline ? [] : [this.#note(blocks.flatMap((block) => this.rewrite(block, true)))];
      }
      default: {
        if (!("children" in node)) return [node];
        const spelt = inline || isSourceLine(node) || (node.type === "listItem" && isListedSource(node));
        const children = node.children.flatMap((child) => this.rewrite(child, spelt));
        const holdsBlocks = node.type === "listItem" || node.type === "blockquote";
        return [{ ...node, children: holdsBlocks ? asBlocks(children) : settled(children) } as RootContent];
      }
    }
  }

  #text(value: string): RootContent[] {
    // A line that was merely wrapped must not leave a space inside Chinese or Japanese.
    const joined = value
      .replace(/(?<=[\u3000-\u9fff\uff00-\uffef])\n(?=[\u3000-\u9fff\uff00-\uffef])/g, "")
      .replaceAll("\n", " ");
    return joined
      .split(OWN_ADDRESS)
      .flatMap((piece, index) => (index % 2 ? this.#references.describe(piece) : text(piece)));
  }

  #link({ url, children: written }: Link, inline: boolean): RootContent[] {
    const words = textOf(written).trim();
    const says = !isOwn(words) && !(isCitationMarker(words, url) && written.every(({ type }) => type === "text"));
    const children = (says ? written.flatMap((child) => this.rewrite(child, true)) : []) as PhrasingContent[];
    const link: Link = { type: "link", url, children };
    if (/^mailto:/i.test(url) || (isWeb(url) && says && words.includes(".") && url.includes(words))) return [link];
    if (!isOwn(url) && !isWeb(url)) return says ? children : written;
    if (inline) return says ? this.#references.spellOut(link) : this.#references.describe(url);
    const note = this.#note([{ type: "paragraph", children: this.#references.describe(url) }]);
    return [...(isWeb(url) && says ? [link] : children), note];
  }

  #note(content: RootContent[]): RootContent {
    const key = content.map((block) => textOf(block)).join("\n");
    const number = this.#numbers.get(key) ?? this.notes.push(content);
    this.#numbers.set(key, number);
    return { type: "footnoteReference", identifier: String(number) };
  }
}

/** Of raw HTML, only words, line breaks and pictures are kept. */
function contentOfHtml(node: Html): PhrasingContent[] {
  if (/^<br\b[^>]*>$/i.test(node.value)) return [{ type: "break" }];
  const words = proseOf(node).trim();
  return [
    ...picturesInHtml(node.value).map((url) => ({ type: "image" as const, url })),
    ...(words ? [text(words)] : []),
  ];
}

/** Gives what came out of a block of HTML a paragraph to stand in. */
export function asBlocks(nodes: RootContent[]): RootContent[] {
  return nodes.map((node) =>
    node.type === "text" || node.type === "image" || node.type === "break"
      ? { type: "paragraph", children: [node] }
      : node,
  );
}

/** An item that is little more than a link, as in a list of sources. */
function isListedSource({ children: [first] }: Extract<Nodes, { type: "listItem" }>): boolean {
  const [link] = first?.type === "paragraph" ? first.children : [];
  return link?.type === "link" && textOf(first).length - textOf(link).length < 3;
}

/** A note's number follows its word without a space or brackets, comes after punctuation, and is never doubled. */
function settled(nodes: RootContent[]): RootContent[] {
  const result: RootContent[] = [];
  for (const node of nodes.filter((each) => each.type !== "text" || each.value !== "")) {
    const marks: RootContent[] = [];
    for (let last = result.at(-1); last?.type === "footnoteReference"; last = result.at(-1))
      marks.unshift(...result.splice(-1));
    const before = result.at(-1);
    if (node.type === "footnoteReference") {
      if (before?.type === "text" && marks.length === 0) before.value = before.value.trimEnd();
      const isRepeated = marks.some((mark) => mark.type === node.type && mark.identifier === node.identifier);
      result.push(...marks, ...(isRepeated ? [] : [node]));
    } else if (node.type === "text" && marks.length > 0) {
      let after = node.value;
      if (before?.type === "text" && /[(（]$/.test(before.value) && /^[)）]/.test(after)) {
        [before.value, after] = [before.value.slice(0, -1).trimEnd(), after.slice(1)];
      }
      const [stop = ""] = /^[.,;:!?]+(?=\s|$)/.exec(after) ?? [];
      result.push(
        ...(stop ? [text(stop)] : []),
        ...marks,
        ...(after.length > stop.length ? [text(after.slice(stop.length))] : []),
      );
    } else result.push(...marks, node);
  }
  return result;
}
