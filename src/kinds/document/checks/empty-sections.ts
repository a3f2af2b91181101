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
/** What stands in a changelog, a contract, a song or an index to say that there is nothing to add. */
const MEANT_TO_BE_EMPTY =
  /^(?:(?:\w+ )?[\d.:§ ]{1,12})?[[(]?(?:unreleased|reserved|repealed|intentionally [a-z ]{1,20}|(?:repeat )?(?:chorus|refrain)\b.{0,12})[\])]?$/i;
/** "BSc Physics, Leeds, 2015", or a date. */
const DATED_ENTRY = /(?:[,|(·–—] ?|\b\d\d?\.? \p{L}+ |\d\d?[./])(?:19|20)\d\d\b|\b\d{4}-\d\d-\d\d\b/u;
/** Longer than a rule is typed: a line to sign or write on. */
const WRITING_LINE = /^_{8}/;
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}]/u;

export const emptySections = defineCheck<WithObjects>({
  id: "document.empty-sections",
  claim: "No section is empty",
  applies: ({ tree }) => tree.children.some(({ type }) => type === "heading"),
  inspect({ path, tree, text, contract, aboveObjects }) {
    const blocks = shownBlocks(tree, text);
    const required = Array.isArray(contract.headings) ? contract.headings : [];
    const isRequired = (heading: Heading) =>
      missingHeadings({ type: "root", children: [heading] }, required).length < required.length;
    return blocks.flatMap((block, index) => {
      const next = blocks[index + 1];
      if (block.type !== "heading" || (next && (next.type !== "heading" || next.depth > block.depth))) return [];
      const title = proseOf(block).trim();
      if (!title || aboveObjects?.has(title)) return [];
      const needsNoText =
        isTitle(block, index, blocks) ||
        speaksForItself(block) ||
        isStacked(index, blocks) ||
        (next && sharesText(block, next));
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

/** Without front matter, rules, comments, and paragraphs that are blank or a mere "…". */
export function shownBlocks(tree: Root, text: string): RootContent[] {
  return tree.children.filter((block) => {
    if (block.type === "paragraph")
      return block.children.some((child) =>
        child.type === "text" ? /[^\s.…]/.test(child.value) : child.type !== "break",
      );
    if (block.type === "thematicBreak")
      return WRITING_LINE.test(text.slice(block.position?.start.offset, block.position?.end.offset));
    return block.type !== "yaml" && block.type !== "html";
  });
}

/** The title or subtitle of a text that goes on. A subtitle is longer than a section's name, or set smaller. */
function isTitle(heading: Heading, index: number, [first, , third]: RootContent[]): boolean {
  if (first?.type !== "heading" || first.depth !== 1 || !third) return false;
  if (index !== 1) return index === 0;
  const isSmaller = third.type === "heading" && third.depth < heading.depth;
  return isSmaller || weightOf(tokensOf(proseOf(heading))) >= SUBTITLE_WORDS;
}

/** One line of a heading that has two: they adjoin, and blank lines set them off from the rest. */
function isStacked(index: number, blocks: RootContent[]): boolean {
  const adjoinsNext = (at: number) => {
    const [block, next] = [blocks[at], blocks[at + 1]];
    return block?.type === "heading" && next !== undefined && block.position?.end.line === lineOf(next) - 1;
  };
  const isPairAt = (at: number) => adjoinsNext(at) && !adjoinsNext(at - 1) && !adjoinsNext(at + 1);
  const [first] = blocks;
  const isUnderTitle = index === 1 && first?.type === "heading" && first.depth === 1;
  return isPairAt(index) || (isUnderTitle && isPairAt(0));
}

/** A link, a picture, a dated entry or a closing "Thank you!" that is merely set large. */
function speaksForItself(heading: Heading): boolean {
  const title = proseOf(heading).trim();
  return (
    [STATEMENT, MEANT_TO_BE_EMPTY, DATED_ENTRY].some((pattern) => pattern.test(title)) ||
    heading.children.some(({ type }) => /^(link|image)(Reference)?$/.test(type))
  );
}

/** Two headings over one text: a function's signatures, a post and its dates, or one name in two scripts. */
function sharesText(heading: Heading, next: Heading): boolean {
  if (heading.depth !== next.depth) return false;
  if (DATED_ENTRY.test(proseOf(next))) return true;
  const isCode = (each: Heading) =>
    each.children[0]?.type === "inlineCode" || SIGNATURE.test(proseOf(each).slice(0, 200));
  return (isCode(heading) && isCode(next)) || OTHER_SCRIPT.test(proseOf(heading)) !== OTHER_SCRIPT.test(proseOf(next));
}
