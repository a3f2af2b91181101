import type { Nodes, Root, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { parseLine } from "../../core/markdown/parse.ts";
import { marksOf, spansOf, textOfSpans } from "../../core/markdown/spans.ts";
import type { Marks } from "../../core/marks.ts";
import { continued, type SourceNames } from "../../core/source-names.ts";
import { printedAddress } from "../../core/source-places.ts";
import { isCitationMarker } from "../../formats/citation-marker.ts";
import { isOwn, isOwnInCode, isWeb, OWN_ADDRESS, readable } from "../../formats/cited/addresses.ts";
import { Footnotes } from "../../formats/cited/footnotes.ts";
import { plainText, type Span } from "../../formats/deck/outline.ts";
import { proseOf } from "../../formats/markdown.ts";
import { thinkingTagIn } from "../../formats/thinking.ts";
import { isAssumptionNote } from "../assumptions.ts";
import { notedFigure } from "./noted-figure.ts";
import { DeckSources } from "./sources.ts";

/** What parts the pieces of a block that stands where a slide has only lines, such as a table in a list. */
const BETWEEN: Partial<Record<Nodes["type"], string>> = {
  blockquote: "\n",
  component: "\n",
  list: "\n",
  listItem: "\n",
  table: "\n",
  tableRow: " | ",
};
const SAYS_NOTHING = /^[^\p{L}\p{N}]*(?:sources?|link|ref|来源|出典)?[^\p{L}\p{N}]*$/iu;

/** Turns running text into spans, and tells `sources` what it cites. */
export class InlineReader {
  readonly sources: DeckSources;
  /** Off on a list of sources that the author wrote, whose links stay links. */
  citing = true;
  readonly #footnotes: Footnotes;
  readonly #names: SourceNames;
  /** The end of what was read of the current line. */
  #before = "";

  constructor(tree: Root, names: SourceNames, sources = new DeckSources(names)) {
    this.#names = names;
    this.#footnotes = new Footnotes(tree, names.wording);
    this.sources = sources;
  }

  spans(nodes: Nodes[]): Span[] {
    this.#before = "";
    const spans = nodes.flatMap((node) => this.#read(node, {}));
    for (const [index, span] of spans.entries()) {
      const before = spans[index - 1];
      if (!span.isMark || !before || before.isMark) continue;
      const after = spans.slice(index).find(({ isMark }) => !isMark);
      // "grew ([source](…))" is left as "grew" and its number.
      if (after && /[(（]$/.test(before.text) && /^[)）]/.test(after.text)) {
        [before.text, after.text] = [before.text.slice(0, -1), after.text.slice(1)];
      }
      before.text = before.text.trimEnd();
    }
    return spans.filter(({ text }) => text !== "");
  }

  /**
   * The marks of a footnote on a figure in `before`. What qualifies a figure stands at the slide's foot. How it was
   * calculated, and what is said about its source, is for the speaker, under that figure or else under `heading`.
   */
  footnote(identifier: string, before = "", heading = ""): Span[] {
    const { cited, formulas, working, remark } = this.#footnotes.read(identifier);
    const words = remark.map((block) => this.spoken(block, false)).join(" ");
    const marks = cited.map((one) => this.sources.cite(one));
    const figure = words || working ? notedFigure(before, formulas) : "";
    if (working) this.sources.calculated(figure, marks);
    const isShown = words && (isAssumptionNote(words) || (cited.length === 0 && !working));
    if (isShown) return [this.sources.remark(words)];
    if (words || working) this.sources.explain(continued(figure || heading, ": ", words || working));
    // An empty mark still takes the space and brackets around it.
    return [...marks, { text: "", isMark: true }];
  }

  /** Text with no marks and no links, as in speaker notes. */
  spoken(node: RootContent, withNotes = true): string {
    const copy: Root = { type: "root", children: [structuredClone(node)] };
    visit(copy, (part, index = 0, parent) => {
      // Notes have no font for code, so a tag that is written about keeps its backticks, and is not taken for a leak.
      if (part.type === "inlineCode" && thinkingTagIn(part.value)) part.value = `\`${part.value}\``;
      if (part.type === "code") parent?.children.splice(index, 1, { type: "text", value: part.value } as never);
      if (part.type === "listItem" && typeof part.checked === "boolean" && part.children[0]?.type === "paragraph")
        part.children[0].children.unshift({ type: "text", value: part.checked ? "☑ " : "☐ " });
      if (part.type !== "footnoteReference" || !parent || !withNotes) return;
      const { formulas, working, remark } = this.#footnotes.read(part.identifier);
      const words = remark.map((block) => this.spoken(block, false)).join(" ") || working;
      const said = parent.children
        .slice(0, index)
        .map((one) => proseOf(one))
        .join("")
        .slice(-200);
      if (words) this.sources.explain(continued(notedFigure(said, formulas), ": ", words));
      const [before, after] = [parent.children[index - 1], parent.children[index + 1]];
      if (before?.type !== "text") return;
      if (after?.type === "text" && /[(（]$/.test(before.value) && /^[)）]/.test(after.value))
        [before.value, after.value] = [before.value.slice(0, -1), after.value.slice(1)];
      before.value = before.value.trimEnd();
    });
    return this.readable(proseOf(copy));
  }

  readable(text: string): string {
    return readable(text, this.#names);
  }

  /** Text that the document's parser left as it was, such as front matter or a comment. */
  line(text: string): Span[] {
    return spansOf(parseLine(this.readable(text))).map(({ type: _, ...span }) => span);
  }

  addressOf(node: Nodes): string | undefined {
    return this.#footnotes.urlOf(node);
  }

  #read(node: Nodes, outer: Marks): Span[] {
    const style = { ...outer, ...marksOf(node) };
    const between = BETWEEN[node.type];
    const within = () =>
      ("children" in node ? node.children : []).flatMap((child, index) => [
        ...(between && index > 0 ? [{ text: between }] : []),
        ...this.#read(child, style),
      ]);
    switch (node.type) {
      case "text":
        this.#before = (this.#before + textOfSpans([{ ...style, text: node.value }])).slice(-200);
        return [{ ...style, text: this.#named(node.value.replace(/[\n\t]/g, " ")) }];
      case "inlineCode":
        return [isOwnInCode(node.value) ? { ...outer, text: this.#named(node.value) } : { ...style, text: node.value }];
      case "maths":
        return [{ ...style, text: node.value }];
      case "code":
        return [{ text: node.value.replaceAll("\t", "  "), code: true }];
      case "break":
        return [{ text: "\n" }];
      case "link":
      case "linkReference": {
        const address = this.addressOf(node) ?? "";
        return this.#link(address, isOwn(proseOf(node)) && this.citing ? [] : within());
      }
      case "footnoteReference":
        return this.footnote(node.identifier, this.#before);
      default:
        return within();
    }
  }

  /** An address that is written as text is cited, and gives way to its name. */
  #named(text: string): string {
    return text.replace(new RegExp(OWN_ADDRESS, "g"), (address) => {
      if (this.citing) this.sources.cite({ address, words: "" });
      return this.#names.name(address);
    });
  }

  #link(address: string, label: Span[]): Span[] {
    const words = plainText(label);
    const link = /^(https?|mailto):/i.test(address) ? address : undefined;
    if (link && words.includes(":~:")) return [{ ...label[0], text: printedAddress(words), link }];
    const spelledOut = link && address.endsWith(words) && words.includes(".");
    if (!this.citing || spelledOut || !(isOwn(address) || isWeb(address)))
      return label.map((span) => ({ ...span, link }));
    const silent =
      SAYS_NOTHING.test(words) ||
      isCitationMarker(
        label
          .map(({ text }) => text)
          .join("")
          .trim(),
        address,
      );
    return [...(silent ? [] : label), this.sources.cite({ address, words: silent ? "" : words })];
  }
}
