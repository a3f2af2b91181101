import type { Nodes, Paragraph } from "mdast";
import { visit } from "unist-util-visit";
import type { Finding } from "../../../core/check.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { tokensOf } from "../../../evidence/flaws/tokens.ts";
import { lineOf, proseOf } from "../../../formats/markdown.ts";
import { shownBlocks, type WithObjects } from "./empty-sections.ts";
import { isVerse } from "./passages.ts";

/** No sentence ends on these. */
const NEVER_LAST =
  /(?: \*{0,2}(?:the|and|or|nor|because|although|whereas|whether|unless|its|their|our|your|than|such as|(?:is|are|was|means|shows) that|(?:that|of|to|in|for|with) an?|is an|und|(?<!, )oder|dass(?: d(?:er|ie|as))?|weil|parce que|porque|que (?:les?|la|el|los|las))|因为|但是|以及|而且|在于)$/;
/** A caption or a sign-off may end on these, so they count only where a paragraph has closed its other sentences. */
const SELDOM_LAST =
  /(?: (?:(?<=\p{L} )a|but|of|to|at|for|from|with|as|that|which|if|when|is|are|was|were|has|have|will|would|could|should)|[,，、]|是)$/u;
/** A list of words and what they mean: "weil – because". */
const GLOSS = /[:=→–—-] (?:such as|parce que|\S+)$/;
const OPEN_LINK = /\]\([^\s()]*$/;
const CLOSED_SENTENCE = /\p{Ll}{3}[.!?] \p{Lu}|[。！？]/gu;
const SHORTEST_TOKENS = 4;
const SIGN_OFF_TOKENS = 7;
const ENDING_CHARACTERS = 40;
const LONGEST_ADDRESS = 500;

export const cutOff = defineCheck<WithObjects>({
  id: "document.cut-off",
  claim: "No section breaks off",
  inspect({ path, tree, text, aboveObjects }) {
    const findings: Finding[] = [];
    const blocks = shownBlocks(tree, text).filter(({ type }) => type !== "definition" && type !== "footnoteDefinition");
    let depth = Infinity;
    for (const [index, block] of blocks.entries()) {
      if (block.type === "heading") depth = block.depth;
      const next = blocks[index + 1];
      // Words before a subsection may lead into it.
      const endsSection = !next || (next.type === "heading" && (next.depth <= depth || depth === 1));
      const paragraph = endsSection ? lastParagraphOf(block) : undefined;
      if (!paragraph || aboveObjects?.has(proseOf(paragraph))) continue;
      const source = text.slice(paragraph.position?.start.offset, paragraph.position?.end.offset);
      if (!OPEN_LINK.test(source.slice(-LONGEST_ADDRESS)) && !breaksOff(paragraph, paragraph === block)) continue;
      const line = paragraph.position?.end.line ?? 1;
      const ending = proseOf(paragraph).slice(-ENDING_CHARACTERS).replaceAll("\n", " ");
      findings.push({
        at: { path, line },
        problem: `${path} breaks off on line ${line}, after "${ending}".`,
        fix: "Finish the sentence, and write whatever was to follow it.",
      });
    }
    visit(tree, (code) => {
      if ((code.type !== "code" && code.type !== "component") || !isUnclosed(code, text)) return;
      const name = code.type === "code" ? "code" : code.name;
      findings.push({
        at: { path, line: lineOf(code) },
        problem: `${path} never closes the ${name} block that opens on line ${lineOf(code)}.`,
        fix: `Finish the ${name}, and close it with a fence like the one that opens it.`,
      });
    });
    return findings;
  },
});

function lastParagraphOf(node: Nodes | undefined): Paragraph | undefined {
  if (node?.type === "paragraph" && node.data?.setting) return undefined;
  if (node?.type === "list" || node?.type === "listItem") return lastParagraphOf(node.children.at(-1));
  return node?.type === "paragraph" ? node : undefined;
}

function breaksOff(paragraph: Paragraph, isRunningText: boolean): boolean {
  if (paragraph.children.at(-1)?.type !== "text") return false;
  const text = proseOf(paragraph).replaceAll("\n", " ").trim();
  const ending = text.slice(-ENDING_CHARACTERS);
  if (!isRunningText && GLOSS.test(ending)) return false;
  const closed = [...text.matchAll(CLOSED_SENTENCE)].at(-1);
  const open = tokensOf(text.slice(closed ? closed.index + closed[0].length - 1 : 0)).length;
  if (NEVER_LAST.test(ending)) return closed ? true : open >= SHORTEST_TOKENS && !isVerse(paragraph);
  const shortest = /[,，]$/.test(ending) ? SIGN_OFF_TOKENS : SHORTEST_TOKENS;
  return isRunningText && closed !== undefined && open >= shortest && SELDOM_LAST.test(ending) && !isVerse(paragraph);
}

function isUnclosed({ position }: Nodes, text: string): boolean {
  const [first = "", ...rest] = text.slice(position?.start.offset, position?.end.offset).split("\n");
  const [fence] = /^(?:`{3,}|~{3,})/.exec(first) ?? [];
  return (
    fence !== undefined &&
    !rest
      .at(-1)
      ?.replace(/^[\s>]*/, "")
      .startsWith(fence)
  );
}
