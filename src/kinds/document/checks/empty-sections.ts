import type { Heading, Root, RootContent } from "mdast";
import { truncate } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { tokensOf, weightOf } from "../../../evidence/flaws/tokens.ts";
import { lineOf, proseOf } from "../../../formats/markdown.ts";
import { missingHeadings } from "../headings.ts";
import type { Subject } from "./subject.ts";

/** In a Word file, the paragraphs that stand above something that its Markdown lacks, such as a chart. */
export type WithObjects = Subject & { aboveObjects?: ReadonlySet<string> };

const SUBTITLE_WORDS = 4;
const STATEMENT = /[.!。！]$/;
const SIGNATURE = /\w\(.*\)/;
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}]/u;

export const emptySections = defineCheck<WithObjects>({
  id: "document.empty-sections",
  claim: "No section is empty",
  applies: ({ tree }) => tree.children.some(({ type }) => type === "heading"),
  inspect({ path, tree, contract, aboveObjects }) {
    const blocks = shownBlocks(tree);
    const required = Array.isArray(contract.headings) ? contract.headings : [];
    const isRequired = (heading: Heading) =>
      missingHeadings({ type: "root", children: [heading] }, required).length < required.length;
    return blocks.flatMap((block, index) => {
      const next = blocks[index + 1];
      if (block.type !== "heading" || (next && (next.type !== "heading" || next.depth > block.depth))) return [];
      const title = proseOf(block).trim();
      if (!title || aboveObjects?.has(title)) return [];
      const needsNoText = isTitle(block, index, blocks) || speaksForItself(block) || (next && sharesText(block, next));
      if (needsNoText && !isRequired(block)) return [];
      const line = lineOf(block);
      return {
        at: { path, line },
        problem: `${path} has nothing under the heading "${truncate(title, 60)}" on line ${line}.`,
        fix: "Write the section. If the heading is not asked for, you may remove it or make it plain text.",
      };
    });
  },
});

/** Without front matter, rules, comments and blank paragraphs. */
export function shownBlocks(tree: Root): RootContent[] {
  return tree.children.filter((block) => {
    if (block.type === "html") return block.value.replace(/<!--.*?(?:-->|$)|<br ?\/?>/gs, "").trim() !== "";
    if (block.type === "paragraph") return block.children.some((child) => child.type !== "text" || child.value.trim());
    return block.type !== "yaml" && block.type !== "thematicBreak";
  });
}

/** The title or subtitle of a text that goes on. A subtitle is longer than a section's name, or set smaller. */
function isTitle(heading: Heading, index: number, [first, , third]: RootContent[]): boolean {
  if (first?.type !== "heading" || first.depth !== 1 || !third) return false;
  if (index !== 1) return index === 0;
  const isSmaller = third.type === "heading" && third.depth < heading.depth;
  return isSmaller || weightOf(tokensOf(proseOf(heading))) >= SUBTITLE_WORDS;
}

/** A link, a picture or a closing "Thank you!" that is merely set large. */
function speaksForItself(heading: Heading): boolean {
  return (
    STATEMENT.test(proseOf(heading)) || heading.children.some(({ type }) => /^(link|image)(Reference)?$/.test(type))
  );
}

/** Two headings over one text: a function's signatures, or one name in two scripts. */
function sharesText(heading: Heading, next: Heading): boolean {
  if (heading.depth !== next.depth) return false;
  const isCode = (each: Heading) =>
    each.children[0]?.type === "inlineCode" || SIGNATURE.test(proseOf(each).slice(0, 200));
  return (isCode(heading) && isCode(next)) || OTHER_SCRIPT.test(proseOf(heading)) !== OTHER_SCRIPT.test(proseOf(next));
}
