import { groupBy } from "../../../../core/group-by.ts";
import { type Block, isRich, type Paragraph } from "../../../../formats/content/content.ts";
import type { WordDocument } from "../../../../formats/docx/document.ts";
import { lineOfInlines } from "../../../../formats/ooxml/drawing-text.ts";
import { children, type Element } from "../../../../formats/ooxml/xml.ts";

/**
 * A paragraph as it reads with every tracked change accepted. `number` is in full, as others would cite it: "7.2(a)".
 * `base` is its text with every tracked change rejected, which an edit leaves as it was.
 */
export type Clause = { text: string; base: string; number: string | undefined };

const DECIMAL =
  /^(?:\p{L}+\.? |第|§ ?)?(\d{1,3}(?:\.\d{1,3})*|[IVXL]+(?=\W*$)|[一二三四五六七八九十百]+(?=[条條]))[.)、条條]?$/u;
const LETTERED = /^\(?([a-z]{1,4})[.)]$|^\((\d{1,2}|[A-Z])\)$/;
/** A number that was typed and not counted by Word. */
const TYPED =
  /^(?:(?:article|section|clause|§) ?[\dIVXL][\d.IVXL]*|\d{1,3}\.(?:\d{1,3}\.?)*|\([a-z]{1,4}\))(?=\s)|^第[\d一二三四五六七八九十百]+[条條]/i;
const ANNEX = /^(?:schedule|annex|appendix|exhibit|part|table|figure)\b/i;

export function clausesOf({ blocks, word }: WordDocument): Clause[] {
  let above: { level: number; number: string }[] = [];
  return paragraphsIn(blocks).map((paragraph) => {
    const text = lineOfInlines(paragraph.inlines);
    const label = paragraph.label ?? TYPED.exec(text)?.[0] ?? "";
    const [decimal, letter] = [ANNEX.test(label) ? undefined : DECIMAL.exec(label)?.[1], LETTERED.exec(label)];
    const level = paragraph.level ?? 0;
    if (decimal) above = [{ level: -1, number: decimal }];
    else if (letter && above.length > 0) {
      above = above.filter((one) => one.level < level);
      above.push({ level, number: `${above.at(-1)?.number}(${letter[1] ?? letter[2]})` });
    }
    const element = word.origins.get(paragraph);
    return {
      text,
      base: element ? baseTextOf(element) : "",
      number: decimal || letter ? above.at(-1)?.number : undefined,
    };
  });
}

/** What has become of each of the original's paragraphs. One that was deleted is absent. */
export function matchClauses(before: Clause[], after: Clause[]): Map<Clause, Clause> {
  const matches = new Map<Clause, Clause>();
  const taken = new Set<Clause>();
  // A paragraph that was moved has its text and no base; one that was reworded has its base.
  const keys = [({ text, base }: Clause) => `${base}\n${text}`, ({ base }: Clause) => base, ({ text }: Clause) => text];
  for (const keyOf of keys) {
    const free = groupBy(after.filter((one) => !taken.has(one) && keyOf(one)).reverse(), keyOf);
    for (const clause of before.filter((one) => !matches.has(one))) {
      const match = free.get(keyOf(clause))?.pop();
      if (!match) continue;
      matches.set(clause, match);
      taken.add(match);
    }
  }
  return matches;
}

function paragraphsIn(blocks: readonly Block[]): Paragraph[] {
  return blocks.flatMap((block) => {
    if (block.type === "paragraph") return block;
    if (block.type === "grid")
      return block.rows
        .flat()
        .flatMap((cell) => (isRich(cell) && typeof cell.shown !== "string" ? paragraphsIn(cell.shown) : []));
    return "blocks" in block ? paragraphsIn(block.blocks) : [];
  });
}

function baseTextOf(element: Element): string {
  const name = element.localName;
  if (name === "t" || name === "delText") return element.textContent ?? "";
  return name === "ins" || name === "moveTo" ? "" : children(element).map(baseTextOf).join("");
}
