import type { FootnoteDefinition, Nodes, Root, RootContent } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { SKIP, visit } from "unist-util-visit";
import { proseOf } from "../../core/markdown/spans.ts";
import { continued, formulaInWords } from "../../core/source-names.ts";
import type { Wording } from "../../core/wording.ts";
import { isOwn, isWeb, OWN_ADDRESS } from "./addresses.ts";
import { formulaAfter, isFormula } from "./formulas.ts";

/** `words` are those of the link. */
export type Cited = { address: string; words: string };

/** What a footnote holds, with the footnotes that it marks in turn. */
export type Footnote = {
  cited: Cited[];
  formulas: string[];
  /** Its formulas in words, or empty. */
  working: string;
  /** All of it, with its formulas in words, if the author says more than which sources and which formulas. */
  remark: RootContent[];
};

const SAYS_NOTHING = /^(?:[^\p{L}\p{N}]|\b(?:sources?|see|from|and)\b|来源|出典)*$/iu;

/** Whether a footnote does no more than name sources. */
export function isCitation({ cited, working, remark }: Footnote): boolean {
  return cited.length > 0 && !working && remark.length === 0;
}

export class Footnotes {
  readonly #definitions = new Map<string, FootnoteDefinition>();
  readonly #urls = new Map<string, string>();
  readonly #wording: Wording;

  constructor(tree: Root, wording: Wording) {
    this.#wording = wording;
    visit(tree, (node) => {
      if (node.type === "definition") this.#urls.set(node.identifier, node.url);
      if (node.type === "footnoteDefinition") this.#definitions.set(node.identifier, node);
    });
  }

  /** The address of a link or a picture, in either form. */
  urlOf(node: Nodes): string | undefined {
    return "url" in node ? node.url : "referenceType" in node ? this.#urls.get(node.identifier) : undefined;
  }

  /** Marks within a footnote are followed one step, so a ring of them ends. */
  read(identifier: string, nested = false): Footnote {
    const { comma, semicolon } = this.#wording;
    const children = structuredClone(this.#definitions.get(identifier)?.children ?? []);
    const cited: Cited[] = [];
    const formulas: string[] = [];
    let [prose, before] = ["", ""];
    visit({ type: "root" as const, children }, (node, index = 0, parent) => {
      const url = node.type.startsWith("link") ? (this.urlOf(node) ?? "") : "";
      const siblings: Nodes[] = parent?.children ?? [];
      if (isOwn(url) || isWeb(url)) {
        cited.push({ address: url, words: proseOf(node).trim() });
        before += textOf(node);
        if (node.type !== "link" || !isFormula(node.title)) return SKIP;
        formulas.push(node.title);
        siblings.splice(index + 1, 0, { type: "text", value: comma + formulaAfter(comma, node.title, this.#wording) });
        return [SKIP, index + 2];
      }
      if (node.type === "footnoteReference" && !nested) cited.push(...this.read(node.identifier, true).cited);
      if (node.type === "inlineCode" && isFormula(node.value)) {
        formulas.push(node.value);
        siblings[index] = { type: "text", value: formulaAfter(before, node.value, this.#wording) };
        before += node.value;
      } else if ("value" in node) {
        before += node.value;
        for (const [turn, piece] of node.value.split(OWN_ADDRESS).entries()) {
          if (turn % 2) cited.push({ address: piece, words: "" });
          else prose += piece;
        }
      }
    });
    const working = formulas.reduce(
      (all, one) => continued(all, semicolon, formulaInWords(one, this.#wording) ?? ""),
      "",
    );
    const remark = SAYS_NOTHING.test(prose) && cited.length + formulas.length > 0 ? [] : children;
    return { cited, formulas, working, remark };
  }
}
