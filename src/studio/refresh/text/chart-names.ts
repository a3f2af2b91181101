import type { Code } from "mdast";
import { visit } from "unist-util-visit";
import { ChartBlock } from "../../../core/chart/block.ts";
import { endOfNames, lookUp } from "../../../core/chart/names.ts";
import { parseMarkdown } from "../../../core/markdown/parse.ts";

/** A text as it was, with its labels renamed, and with its rows added and dropped too. */
type Stages = { before: string; renamed: string; after: string };

const NAMING = /^([ \t>]*(highlight|line|totals|note)[ \t]*[:：][ \t]*)(.*)$/gim;

/**
 * A chart's settings name its rows and series, and follow them when they are renamed. A name whose row is gone is left
 * out, and `gone` lists it. A note then keeps its words, and no longer points at a figure.
 */
export function withChartNamesFollowing({ before, renamed, after }: Stages): { text: string; gone: string[] } {
  const gone = new Set<string>();
  if (after.search(NAMING) < 0) return { text: after, gone: [] };
  const [olds = [], news = [], blocks = []] = [before, renamed, after].map(chartBlocksIn);
  const text = blocks.reduceRight((whole, block, index) => {
    const [was = [], is = [], left = []] = [olds[index], news[index], block].map(namesIn);
    if (olds.length !== blocks.length || was.length !== is.length) return whole;
    const { start, end } = block.position ?? {};
    const own = whole
      .slice(start?.offset, end?.offset)
      .replace(NAMING, (line, lead: string, name: string, value: string) => {
        const colon = name.toLowerCase() === "note" ? endOfNames(value, was) : value.length;
        const places = colon < 0 ? [] : lookUp(value.slice(0, colon), was);
        if (!Array.isArray(places) || places.every((at) => was[at] === is[at] && left.includes(is[at] ?? "")))
          return line;
        const names = places.map((at) => is[at] ?? "");
        const kept = names.filter((each) => left.includes(each));
        for (const each of names) if (!kept.includes(each)) gone.add(each);
        if (colon === value.length || kept.length === names.length) return lead + kept.join(", ") + value.slice(colon);
        return lead + `${names.join(", ")}${value.slice(colon)}`.replace(/[:：]/g, ",");
      });
    return whole.slice(0, start?.offset) + own + whole.slice(end?.offset);
  }, after);
  return { text, gone: [...gone] };
}

function chartBlocksIn(markdown: string): Code[] {
  const blocks: Code[] = [];
  visit(parseMarkdown(markdown), "code", (code) => {
    if (code.lang?.toLowerCase() === "chart") blocks.push(code);
  });
  return blocks;
}

function namesIn(block: Code | undefined): string[] {
  const [header = [], ...body] = new ChartBlock(block?.value ?? "", (label) => label).rows;
  return [...body.map(([name = ""]) => name), ...header.slice(1)];
}
