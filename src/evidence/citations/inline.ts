import type { Nodes } from "mdast";
import { lineOf, proseOf } from "../../formats/markdown.ts";
import { isSourceAddress } from "../../sources/address.ts";

/** What a link or a footnote brings to the sentence that it stands in. */
export type Backing = { addresses: string[]; formulas: string[] };

/** A paragraph's words without its citations, and the offsets at which those stood. */
export type Inline = { text: string; marks: (Backing & { at: number })[]; lines: { at: number; line: number }[] };

/** A document's link definitions, footnotes and numbered references, by label. */
export type Labels = { links: Map<string, string>; notes: Map<string, Backing>; numbered: Map<string, Backing> };

const BARE_ADDRESS =
  /attachment:[^\s，。；）]*\.[a-z]\w{1,7}(?:#[^\s，。；）]*[^\s.,;)\]，。；）])?|query:[\da-f]{4,}\b/;
const IN_TEXT = new RegExp(`(${BARE_ADDRESS.source})|[[【](\\d{1,3}(?:[,，]\\s?\\d{1,3})*)[\\]】]`, "g");
const LEAD_IN = /(?:[（([]\s*(?:see|via|参见|见)?|[（(]?(?:\bsources?|(?:数据|资料)?来源)[:：])\s*$/i;

export function inlineOf(parent: Nodes, labels: Labels): Inline {
  const inline: Inline = { text: "", marks: [], lines: [] };
  const mark = (backing: Partial<Backing>, at = inline.text.length) =>
    inline.marks.push({ at, addresses: [], formulas: [], ...backing });
  let inBrackets = false;

  const addText = (value: string, firstLine: number) => {
    const closed = inBrackets ? value.replace(/^[^)）\]]{0,24}[)）\]]/, "") : value;
    inBrackets &&= closed === value && /^[\s,;，；、]*$/.test(value);
    for (const [offset, line] of (inBrackets ? "" : closed).split("\n").entries()) {
      if (offset > 0) inline.text += " ";
      inline.lines.push({ at: inline.text.length, line: firstLine + offset });
      let from = 0;
      for (const { 0: written, 1: address, 2: numbers = "", index } of line.matchAll(IN_TEXT)) {
        inline.text += line.slice(from, index);
        from = index + written.length;
        if (address) mark({ addresses: [address] });
        for (const number of numbers.match(/\d+/g) ?? []) mark(labels.numbered.get(number) ?? {});
      }
      inline.text += line.slice(from);
    }
  };

  const addLink = (url: string, label: string, title: string, next: Nodes | undefined) => {
    // Chinese has no space to end a bare address, so the parser takes the rest of the sentence for part of it.
    const [address = url, ...rest] = label === url ? url.split(/(?=[，。；：）、！？])/) : [url];
    const backing = { addresses: [address], formulas: isFormula(title) ? [title] : [] };
    const leadIn = LEAD_IN.exec(inline.text.slice(-24))?.[0] ?? "";
    const following = next?.type === "text" ? next.value : "";
    if (url.endsWith(label) || namesOnly(label, inline.text.slice(-4), following, Boolean(leadIn) || inBrackets)) {
      inline.text = inline.text.slice(0, inline.text.length - leadIn.length);
      inBrackets ||= /[（([]/.test(leadIn);
      mark(backing);
      inline.text += rest.join("");
      return;
    }
    mark(backing, inline.text.length + label.length);
    // The year in "[2024 annual report]" names the source; the one in "[founded in 1987]" is a claim.
    inline.text += label.replace(/(?<!\b(?:in|since|by|from|until) |[于在自]|^(?=\d{4}$))\b(?:19|20)\d\d\b/g, "    ");
  };

  const walk = (node: Nodes, next?: Nodes): void => {
    const url =
      node.type === "link" ? node.url : node.type === "linkReference" ? labels.links.get(node.identifier) : "";
    if (url && isSourceAddress(url)) addLink(url, proseOf(node), ("title" in node && node.title) || "", next);
    else if (node.type === "text") addText(node.value, lineOf(node));
    else if (node.type === "footnoteReference") mark(labels.notes.get(node.identifier) ?? {});
    else if (node.type === "inlineCode" && isFormula(node.value)) mark({ formulas: [node.value] });
    else if (node.type === "inlineCode")
      addText(BARE_ADDRESS.exec(node.value)?.[0] ?? node.value.replace(/[\d"]/g, ""), lineOf(node));
    else if (node.type === "break") inline.text += " ";
    else if (node.type === "html") {
      inline.text += proseOf(node);
      for (const [, address = ""] of node.value.matchAll(/<a\s[^<>]*href=["']([^"']+)/gi)) {
        if (isSourceAddress(address)) mark({ addresses: [address.replaceAll("&amp;", "&")] }, inline.text.length + 1);
      }
    } else if ("children" in node)
      for (const [index, child] of node.children.entries()) walk(child, node.children[index + 1]);
  };
  walk(parent);
  return inline;
}

/** Whether a link's words only name its source, and are no part of the sentence. */
function namesOnly(label: string, before: string, after: string, isSetOff: boolean): boolean {
  if (/[%$€£]/.test(label)) return false;
  if (isSetOff || /^[[^(]\d+[\])]?$/.test(label)) return true;
  const continues = /^(?:\s?[\p{Ll}\p{sc=Han}]|[,:'’，])/u.test(after);
  if (/^\d\d?$/.test(label)) return !continues;
  return /[.!?。！？][”"]?\s*$/.test(before) && !continues && label.split(" ").length < 12 && !/^[.。]/.test(after);
}

export function isFormula(text: string): boolean {
  return /^=[\s(]*[-−$€£¥]?\.?\d/.test(text);
}

export function backingOf(marks: readonly Backing[]): Backing {
  return {
    addresses: [...new Set(marks.flatMap(({ addresses }) => addresses))],
    formulas: [...new Set(marks.flatMap(({ formulas }) => formulas))],
  };
}
