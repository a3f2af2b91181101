import { unescape as unescaped } from "node:querystring";
import type { Definition, FootnoteDefinition, Nodes, Root } from "mdast";
import { visit } from "unist-util-visit";
import { isCitedFigure } from "../../../formats/citation-marker.ts";
import { proseOf } from "../../../formats/markdown.ts";
import { plainText, type Reference, type Span } from "./outline.ts";

const CITABLE = /^(https?|attachment|query):/i;
const SAYS_NOTHING = /^\W*(\d{1,2}|sources?|link|ref|来源|出典)?\W*$/i;

/** Turns running text into spans, and numbers the sources that it cites. */
export class InlineReader {
  readonly references: Reference[] = [];
  /** Off on a list of sources that the author wrote, whose links stay links. */
  citing = true;
  readonly #definitions = new Map<string, Definition | FootnoteDefinition>();
  readonly #titleOf: (address: string) => string | undefined;
  #onSlide = new Set<Reference>();

  constructor(tree: Root, titleOf: (address: string) => string | undefined) {
    this.#titleOf = titleOf;
    visit(tree, (node) => {
      if (node.type === "definition") this.#definitions.set(node.identifier, node);
      if (node.type === "footnoteDefinition") this.#definitions.set(`^${node.identifier}`, node);
    });
  }

  spans(nodes: Nodes[]): Span[] {
    const spans = nodes.flatMap((node) => this.#read(node, {}));
    for (const [index, span] of spans.entries()) {
      const [before, after] = [spans[index - 1], spans[index + 1]];
      if (!span.raised || !before) continue;
      // "grew ([source](…))" is left as "grew" and its number.
      if (after && /[(（]$/.test(before.text) && /^[)）]/.test(after.text)) {
        [before.text, after.text] = [before.text.slice(0, -1), after.text.slice(1)];
      }
      before.text = before.text.trimEnd();
    }
    return spans.filter(({ text }) => text !== "");
  }

  cite(address: string, words = ""): Reference {
    const reference = this.references.find(
      (known) => known.address === address && (address || known.label === words),
    ) ?? {
      number: this.references.length + 1,
      address,
      label: this.#labelOf(address, words),
    };
    this.references[reference.number - 1] = reference;
    this.#onSlide.add(reference);
    return reference;
  }

  /** What was cited since the last call. */
  takeReferences(): Reference[] {
    const cited = [...this.#onSlide].sort((a, b) => a.number - b.number);
    this.#onSlide = new Set();
    return cited;
  }

  addressOf(node: Nodes): string | undefined {
    if ("url" in node) return node.url;
    const definition = "referenceType" in node ? this.#definitions.get(node.identifier) : undefined;
    return definition && this.addressOf(definition);
  }

  #read(node: Nodes, style: Omit<Span, "text">): Span[] {
    const within = (extra: Omit<Span, "text"> = {}) =>
      "children" in node ? node.children.flatMap((child) => this.#read(child, { ...style, ...extra })) : [];
    switch (node.type) {
      case "text":
        return [{ ...style, text: node.value.replace(/[\n\t]/g, " ") }];
      case "inlineCode":
        return [{ ...style, text: node.value, code: true }];
      case "break":
        return [{ text: "\n" }];
      case "html":
        return node.value.startsWith("<!--")
          ? []
          : [{ ...style, text: /^<br\b/i.test(node.value) ? "\n" : node.value }];
      case "strong":
        return within({ bold: true });
      case "emphasis":
        return within({ italic: true });
      case "link":
      case "linkReference":
        return this.#link(this.addressOf(node) ?? "", within());
      case "footnoteReference":
        return [this.#footnote(node.identifier)];
      default:
        return within();
    }
  }

  #link(address: string, label: Span[]): Span[] {
    const words = plainText(label);
    const spelledOut = address.endsWith(words) && words.includes(".") && !address.startsWith("attachment:");
    if (!this.citing || spelledOut || !CITABLE.test(address)) {
      return label.map((span) => ({ ...span, link: /^(https?|mailto):/i.test(address) ? address : undefined }));
    }
    const silent = SAYS_NOTHING.test(words.replace(/[^\p{ASCII}来源出典]/gu, "x")) && !isCitedFigure(words, address);
    return [...(silent ? [] : label), markOf(this.cite(address, silent ? "" : words))];
  }

  #footnote(identifier: string): Span {
    const note = this.#definitions.get(`^${identifier}`);
    const words = note ? proseOf({ type: "root", children: "children" in note ? note.children : [] }) : "";
    let address = /\b(attachment|query):\S+[^\s.]/.exec(words)?.[0];
    if (note) {
      visit(note, (node) => {
        address ??= this.addressOf(node);
      });
    }
    return markOf(this.cite(address ?? "", words.replace(address ?? "", "").trim()));
  }

  /** An attachment is named with its page, never linked: the link would lead nowhere on another machine. */
  #labelOf(address: string, words: string): string {
    if (!address.startsWith("attachment:")) {
      return this.#titleOf(address) ?? (words || (URL.canParse(address) && new URL(address).hostname) || address);
    }
    const [name, place] = address.slice("attachment:".length).split("#");
    return [name, place?.replace("=", " ")].flatMap((piece) => (piece ? unescaped(piece) : [])).join(", ");
  }
}

function markOf(reference: Reference): Span {
  reference.marked = true;
  return { text: `[${reference.number}]`, raised: true };
}
