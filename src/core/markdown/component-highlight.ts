import { visit } from "unist-util-visit";
import { type ComponentBlock, componentsIn } from "./component-blocks.ts";
import { headAndRestOf } from "./component-entries.ts";
import { parseMarkdown } from "./parse.ts";
import { proseOf } from "./spans.ts";

const HIGHLIGHT = /(^[ \t>]*highlight[ \t]*[:：][ \t]*).*$/im;

/** `highlight` names an item by its words. When an edit has changed those, it is given the new ones. Both are normalised. */
export function withHighlightsFollowing(before: string, after: string): string {
  if (!HIGHLIGHT.test(after)) return after;
  const [olds = [], news = []] = [before, after].map((text) => componentsIn(parseMarkdown(text).children));
  if (olds.length !== news.length) return after;
  return news.reduceRight((text, block, index) => {
    const [was, now] = [namesIn(olds[index] ?? block), namesIn(block)];
    const isNamed = (name: string) => name.toLowerCase() === block.highlight.toLowerCase();
    const name = block.highlight && was.length === now.length && !now.some(isNamed) && now[was.findIndex(isNamed)];
    if (!name) return text;
    const start = block.position?.start.offset ?? 0;
    return text.slice(0, start) + text.slice(start).replace(HIGHLIGHT, (_, lead) => lead + name);
  }, after);
}

function namesIn(block: ComponentBlock): string[] {
  const names: string[] = [];
  visit(block, (node) => {
    if (node.type === "tableCell") names.push(proseOf(node));
    if (node.type === "paragraph" && !node.data?.setting) names.push(proseOf(headAndRestOf(node)[0] ?? []));
  });
  return names.map((name) => name.replace(/[:：]\s*$/, "").trim());
}
