import type { Link, Nodes, PhrasingContent, RootContent } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { printedAddress } from "../../core/source-places.ts";
import { isCitationMarker } from "../citation-marker.ts";
import { isOwn, isOwnInCode, isWeb, OWN_ADDRESS } from "../cited/addresses.ts";
import { type Cited, type Footnotes, isCitation } from "../cited/footnotes.ts";
import type { NoteList } from "./note-list.ts";
import { type References, text } from "./references.ts";

const SOURCE_LINE = /^(sources?|quellen?|fuentes?|来源|资料来源|数据来源|來源|出典|出所|출처) ?[:：]/i;

export function isSourceLine(node: Nodes | undefined): boolean {
  return node?.type === "paragraph" && (node.data?.setting === "source" || SOURCE_LINE.test(textOf(node)));
}

/** In a source line, a citation is spelt out where it stands. In a note too, and a note can have no notes. */
type Setting = "text" | "component" | "source-line" | "note";

const spellsOut = (setting: Setting) => setting === "source-line" || setting === "note";

/**
 * Rewrites a document for paper. Citations of either form become marks of the list of notes; links that lead nowhere
 * outside the project become words.
 */
export class Annotator {
  readonly #footnotes: Footnotes;
  readonly #references: References;
  readonly #notes: NoteList;

  constructor(footnotes: Footnotes, references: References, notes: NoteList) {
    this.#footnotes = footnotes;
    this.#references = references;
    this.#notes = notes;
  }

  rewrite(node: RootContent, setting: Setting = "text"): RootContent[] {
    const url = this.#footnotes.urlOf(node) ?? "";
    switch (node.type) {
      case "yaml":
      case "html":
      case "definition":
      case "footnoteDefinition":
        return [];
      case "text":
        return this.#text(node.value);
      case "inlineCode":
        return isOwnInCode(node.value) ? this.#references.describe(node.value) : [node];
      case "imageReference":
        return [{ type: "image", url, alt: node.alt }];
      case "linkReference":
      case "link":
        return this.#link({ type: "link", url, children: node.children }, setting);
      case "styled": {
        // A citation that its author raised is raised once.
        const children = settled(this.#all(node.children, setting), setting) as PhrasingContent[];
        return children.every(({ type }) => type === "footnoteReference") ? children : [{ ...node, children }];
      }
      case "component":
        return [{ ...node, children: this.#all(node.children, setting === "text" ? "component" : setting) }];
      case "footnoteReference":
        return [this.#footnote(node.identifier)];
      default: {
        if (!("children" in node)) return [node];
        const namesSources = isSourceLine(node) || (node.type === "listItem" && isListedSource(node));
        const children = this.#all(node.children, setting === "text" && namesSources ? "source-line" : setting);
        return [{ ...node, children: settled(children, setting) } as RootContent];
      }
    }
  }

  /** Where citations are spelt out, marks in a row become one list of sources. */
  #all(nodes: RootContent[], setting: Setting): RootContent[] {
    const citedBy = (node?: RootContent) => {
      const note = node?.type === "footnoteReference" && spellsOut(setting) && this.#footnotes.read(node.identifier);
      return note && (setting === "note" || isCitation(note)) ? note.cited : null;
    };
    const run: Cited[] = [];
    return nodes.flatMap((node, index) => {
      const cited = citedBy(node);
      if (!cited) return this.rewrite(node, setting);
      run.push(...cited);
      if (run.length === 0 || citedBy(nodes[index + 1])) return [];
      const before = nodes.slice(0, index).map((one) => (one.type === "link" ? one.url : textOf(one)));
      return this.#references.listAfter(before.join(""), run.splice(0));
    });
  }

  #footnote(identifier: string): RootContent {
    const note = this.#footnotes.read(identifier);
    const { cited, working, remark } = note;
    if (isCitation(note)) return this.#notes.citation(cited);
    if (remark.length > 0 || !working) return this.#notes.remark(this.#all(remark, "note"));
    const { fullStop, source } = this.#references.names.wording;
    const sources = cited.length > 0 ? [text(fullStop + source), ...this.#references.list(cited)] : [];
    return this.#notes.remark([{ type: "paragraph", children: [text(working), ...sources] }]);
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

  #link({ url, children: written }: Link, setting: Setting): RootContent[] {
    const words = textOf(written).trim();
    const says = !isOwn(words) && !(isCitationMarker(words, url) && written.every(({ type }) => type === "text"));
    const children = (says ? this.#all(written, "note") : []) as PhrasingContent[];
    const link: Link = { type: "link", url, children };
    if (isWeb(url) && words.includes(":~:")) return [{ ...link, children: [text(printedAddress(words))] }];
    if (/^mailto:/i.test(url) || (isWeb(url) && says && words.includes(".") && url.includes(words))) return [link];
    if (!isOwn(url) && !isWeb(url)) return says ? children : written;
    if (spellsOut(setting)) return says ? this.#references.spellOut(link) : this.#references.describe(url);
    // The words of a link show no sign of it on paper but their mark.
    const note = this.#notes.citation([{ address: url, words: "" }], { stays: says });
    return [...(isWeb(url) && says ? [link] : children), note];
  }
}

/** An item that is little more than a link, as in a list of sources. */
function isListedSource({ children: [first] }: Extract<Nodes, { type: "listItem" }>): boolean {
  const [link] = first?.type === "paragraph" ? first.children : [];
  return link?.type === "link" && textOf(first).length - textOf(link).length < 3;
}

/**
 * A note's number follows its word without a space or brackets, and comes after punctuation. In a component it stays
 * before a colon, since what follows that is drawn elsewhere.
 */
function settled(nodes: RootContent[], setting: Setting): RootContent[] {
  const result: RootContent[] = [];
  for (const node of nodes.filter((each) => each.type !== "text" || each.value !== "")) {
    const marks: RootContent[] = [];
    for (let last = result.at(-1); last?.type === "footnoteReference"; last = result.at(-1))
      marks.unshift(...result.splice(-1));
    const before = result.at(-1);
    if (node.type === "footnoteReference") {
      if (before?.type === "text" && marks.length === 0) before.value = before.value.trimEnd();
      result.push(...marks, node);
    } else if (node.type === "text" && marks.length > 0) {
      let after = node.value;
      if (before?.type === "text" && /[(（]$/.test(before.value) && /^[)）]/.test(after)) {
        [before.value, after] = [before.value.slice(0, -1).trimEnd(), after.slice(1)];
      }
      const [stop = ""] = (setting === "component" ? /^[.,;!?]+(?=\s|$)/ : /^[.,;:!?]+(?=\s|$)/).exec(after) ?? [];
      result.push(
        ...(stop ? [text(stop)] : []),
        ...marks,
        ...(after.length > stop.length ? [text(after.slice(stop.length))] : []),
      );
    } else result.push(...marks, node);
  }
  return result;
}
