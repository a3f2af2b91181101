import type { FootnoteDefinition, InlineCode, Nodes, Parents, PhrasingContent, Root } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { SKIP, visit } from "unist-util-visit";
import { formulaInWords, midSentence } from "../../core/source-names.ts";
import type { Wording } from "../../core/wording.ts";

/** Words that lead up to a formula, so that the sentence would be broken without it. */
const LEADS_UP = /(?:\b(?:as|is|was|of|by|als|como|comme)|[:：为即])\s*$/i;

export const isFormula = (text: string | null | undefined): text is string => formulaInWords(text ?? "") !== null;

/**
 * What becomes of each formula outside the footnotes. One that stands beside its figure is a "note", and one that its
 * sentence needs is put in "words". In "Type `=2+2`" there is no figure and no working, only code.
 */
export function formulaRoles(tree: Root): Map<Nodes, "note" | "words"> {
  const roles = new Map<Nodes, "note" | "words">();
  let before = "";
  visit(tree, (node) => {
    if (node.type === "footnoteDefinition") return SKIP;
    if (node.type === "paragraph" || node.type === "heading" || node.type === "tableCell") before = "";
    if (node.type === "text") before = (before + node.value).slice(-400);
    if (node.type !== "inlineCode" || !isFormula(node.value)) return;
    if (/\d/.test(before) || /^.\s/.test(node.value))
      roles.set(node, !before.trim() || LEADS_UP.test(before) ? "words" : "note");
  });
  return roles;
}

/** Moves formulas out of the running text and links' titles, in place: each gets a footnote, or is put in words. */
export function liftFormulas(tree: Root, wording: Wording): void {
  const roles = formulaRoles(tree);
  const definitions: FootnoteDefinition[] = [];
  const noted = (value: string): PhrasingContent => {
    // No label in Markdown can hold a line break.
    const identifier = `formula\n${definitions.length}`;
    const children: InlineCode[] = [{ type: "inlineCode", value }];
    definitions.push({ type: "footnoteDefinition", identifier, children: [{ type: "paragraph", children }] });
    return { type: "footnoteReference", identifier };
  };
  const lift = (parent: Parents) => {
    parent.children = parent.children.flatMap((node, index): Nodes[] => {
      if (node.type === "footnoteDefinition") return [node];
      if ("children" in node) lift(node);
      if (node.type === "link") {
        // A mark cannot stand within a link's words.
        const marks = node.children.filter(({ type }) => type === "footnoteReference");
        node.children = node.children.filter((child) => !marks.includes(child));
        return [node, ...marks, ...(isFormula(node.title) ? [noted(node.title)] : [])];
      }
      if (node.type !== "inlineCode" || !roles.has(node)) return [node];
      if (roles.get(node) === "note") return [noted(node.value)];
      return [{ type: "text", value: formulaAfter(textOf(parent.children.slice(0, index)), node.value, wording) }];
    }) as never[];
  };
  lift(tree);
  tree.children.push(...definitions);
}

/** A formula in words that continue the text before it. */
export function formulaAfter(before: string, formula: string, wording: Wording): string {
  const isLedUp = LEADS_UP.test(before) && !/[:：]\s*$/.test(before);
  const words = formulaInWords(formula, isLedUp ? { ...wording, calculatedAs: (working) => working } : wording) ?? "";
  if (/(^|[.!?])\s*$/.test(before)) return words;
  const isAside = !isLedUp && /[\p{L}\d%] $/u.test(before);
  return isAside ? wording.brackets(midSentence(words)).trim() : midSentence(words);
}
