import type { Nodes } from "mdast";
import { marksOf } from "../../core/markdown/spans.ts";
import type { Marks } from "../../core/marks.ts";
import { proseOf } from "../../formats/markdown.ts";
import { isSourceAddress } from "../../sources/address.ts";
import { type Located, locatedProse, sliceOf } from "./located.ts";

/** What a link or a footnote brings to the sentence that it stands in. `assumed` is a note that calls it an assumption. */
export type Backing = { addresses: string[]; formulas: string[]; assumed?: string };
export type Mark = Backing & { at: number };

/** A paragraph's words without its citations, and the places in those words at which they stood. */
export type Inline = Located & { marks: (Mark & { offset: number })[] };

/** A document's text, and its link definitions, footnotes and numbered references, by label. */
export type Labels = {
  markdown: string;
  links: Map<string, string>;
  notes: Map<string, Backing>;
  numbered: Map<string, Backing>;
};

const BARE_ADDRESS =
  /attachment:[^\s，。；）]*\.[a-z]\w{1,7}(?:#[^\s，。；）]*[^\s.,;)\]，。；）])?|query:[\da-f]{4,}\b/;
const IN_TEXT = new RegExp(`(${BARE_ADDRESS.source})|[[【](\\d{1,3}(?:[,，]\\s?\\d{1,3})*)[\\]】]`, "g");
const LEAD_IN = /(?:[（([]\s*(?:see|via|参见|见)?|[（(]?(?:\bsources?|(?:数据|资料)?来源)[:：])\s*$/i;
const YEAR_IN_A_TITLE = /(?<!\b(?:in|since|by|from|until) |[于在自]|^(?=\d{4}$))\b(?:19|20)\d\d\b(?![.,]\d)/g;

export function inlineOf(parent: Nodes, labels: Labels): Inline {
  const inline: Inline = { text: "", offsets: [], marks: [] };
  let offset = 0;
  let inBrackets = false;
  let headEnd = -1;
  const mark = (backing: Partial<Backing>, at = inline.text.length) =>
    inline.marks.push({ at, offset, addresses: [], formulas: [], ...backing });
  const dropLast = (count: number) => {
    inline.text = inline.text.slice(0, inline.text.length - count);
    inline.offsets.length = inline.text.length;
    for (const each of count ? inline.marks : []) each.at = Math.min(each.at, inline.text.length);
  };
  const append = ({ text, offsets }: Located) => {
    // A component sets an item's head apart, so "**Phase 1** 250 sites" has no 1 250.
    if (inline.text.length === headEnd && /\d$/.test(inline.text) && /^\s\d/.test(text))
      append({ text: ":", offsets: inline.offsets.slice(-1) });
    if (/^[.,;。，](?!\d)/.test(text)) dropLast(inline.text.length - inline.text.trimEnd().length);
    inline.text += text.replaceAll("\n", " ");
    for (const each of offsets) inline.offsets.push(each);
  };

  const addText = (whole: Located) => {
    const closing = (inBrackets && /^[^)）\]]{0,24}[)）\]]/.exec(whole.text)?.[0]) || "";
    inBrackets &&= !closing && /^[\s,;，；、]*$/.test(whole.text);
    if (inBrackets) return;
    const words = sliceOf(whole, closing.length);
    let from = 0;
    for (const { 0: written, 1: address, 2: numbers = "", index } of words.text.matchAll(IN_TEXT)) {
      append(sliceOf(words, from, index));
      from = index + written.length;
      offset = words.offsets[index] ?? offset;
      if (address) mark({ addresses: [address] });
      for (const number of numbers.match(/\d+/g) ?? []) mark(labels.numbered.get(number) ?? {});
    }
    append(sliceOf(words, from));
  };

  const addLink = (url: string, label: Located, title: string, next: Nodes | undefined) => {
    // Chinese has no space to end a bare address, so the parser takes the rest of the sentence for part of it.
    const [address = url] = label.text === url ? url.split(/[，。；：）、！？]/) : [url];
    const backing = { addresses: [address], formulas: isFormula(title) ? [title] : [] };
    const leadIn = LEAD_IN.exec(inline.text.slice(-24))?.[0] ?? "";
    const following = next?.type === "text" ? next.value : "";
    const isAddress = /[:/]|\.\p{L}/u.test(label.text) && url.endsWith(label.text);
    if (isAddress || namesOnly(label.text, inline.text.slice(-4), following, Boolean(leadIn) || inBrackets)) {
      dropLast(leadIn.length);
      inBrackets ||= /[（([]/.test(leadIn);
      mark(backing);
      if (address !== url) append(sliceOf(label, address.length));
      return;
    }
    // The year in "[2024 annual report]" names the source; the one in "[founded in 1987]" is a claim.
    append({ ...label, text: label.text.replace(YEAR_IN_A_TITLE, "    ") });
    mark(backing);
  };

  const walk = (node: Nodes, outer: Marks, next?: Nodes): void => {
    offset = node.position?.start.offset ?? offset;
    const marks = { ...outer, ...marksOf(node) };
    const words = () => locatedProse(node, labels.markdown, marks);
    const url =
      node.type === "link" ? node.url : node.type === "linkReference" ? labels.links.get(node.identifier) : "";
    if (marks.struck) append(words());
    else if (url && isSourceAddress(url) && marks.raised) mark({ addresses: [url] });
    else if (url && isSourceAddress(url)) addLink(url, words(), ("title" in node && node.title) || "", next);
    else if (node.type === "text" || node.type === "break") addText(words());
    else if (node.type === "maths") append(words());
    else if (node.type === "footnoteReference") mark(labels.notes.get(node.identifier) ?? {});
    else if (node.type === "inlineCode" && isFormula(node.value)) mark({ formulas: [node.value] });
    else if (node.type === "inlineCode") {
      const address = BARE_ADDRESS.exec(node.value)?.[0];
      if (address) mark({ addresses: [address] });
      else append({ ...words(), text: proseOf(node).replace(/[\d"]/g, "_") });
    } else if ("children" in node)
      for (const [index, child] of node.children.entries()) walk(child, marks, node.children[index + 1]);
    if (node.type === "strong" && node.data?.isHead) headEnd = inline.text.length;
  };
  walk(parent, {});
  return inline;
}

/** Whether a link's words only name its source, and are no part of the sentence. */
function namesOnly(label: string, before: string, after: string, isSetOff: boolean): boolean {
  if (/[%$€£]/.test(label) || /^[-−+]?\d[\d.,]{2,}(?: \p{L}+)?$/u.test(label)) return false;
  if (isSetOff || /^[[^(]\d+[\])]?$/.test(label)) return true;
  const continues = /^(?:\s?[\p{Ll}\p{sc=Han}]|[,:'’，])/u.test(after);
  if (/^\d\d?$/.test(label)) return !continues;
  return /[.!?。！？][”"]?\s*$/.test(before) && !continues && label.split(" ").length < 12 && !/^[.。]/.test(after);
}

function isFormula(text: string): boolean {
  return /^=[\s(]*[-−$€£¥]?\.?\d/.test(text);
}

export function backingOf(marks: readonly Backing[]): Backing {
  return {
    addresses: [...new Set(marks.flatMap(({ addresses }) => addresses))],
    formulas: [...new Set(marks.flatMap(({ formulas }) => formulas))],
    assumed: marks.find(({ assumed }) => assumed)?.assumed,
  };
}
