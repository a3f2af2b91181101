import { listOf } from "../../../../core/words.ts";
import { textOfMath } from "../../../../formats/ooxml/math.ts";
import { child, children, descendants, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import type { Piece } from "../../editor.ts";
import { clausesOf } from "./clauses.ts";
import { closest, isNamed, lineageOf, membersOf, paragraphsIn } from "./elements.ts";
import { isEmphasised } from "./looks.ts";
import type { Manuscript } from "./manuscript.ts";
import { holdsTextBox, noteKeyOf, runPropertiesOf, type Span, spansOf } from "./spans.ts";
import { changesOf, MADE_BY, STRUCK_BY } from "./tracking.ts";

const isOthers = (one: Element) => !one.hasAttribute(MADE_BY) && !one.hasAttribute(STRUCK_BY);

/** Its style and its number: "Heading 2, 4.2". */
export function sortOf(manuscript: Manuscript, paragraph: Element): string {
  const { name } = manuscript.styles.ofParagraph(paragraph);
  const style = name === "normal" ? "" : name.replace(/\b\p{Ll}/gu, (letter) => letter.toUpperCase());
  const parts = [closest(paragraph, "txbxContent") && "text box", style, clausesOf(manuscript).get(paragraph)?.label];
  return parts.filter(Boolean).join(", ") || "paragraph";
}

/** A paragraph or a row in full. A row gives the address of each of its paragraphs. */
export function pieceOf(manuscript: Manuscript, block: Element, author: string): Piece {
  const address = manuscript.addressOf(block);
  const [change] = changesOf(block, STRUCK_BY);
  const sort = isNamed(block, "p") ? sortOf(manuscript, block) : "row";
  if (change) return { address, what: `deleted by ${change}`, text: "" };
  const others = reviewersOf(block, author);
  const what = others.length > 0 ? `${sort}, tracked by ${listOf(others)}` : sort;
  if (isNamed(block, "p")) return { address, what, text: shown(manuscript, block) };
  const cells = membersOf(block, "tc").map((cell) =>
    paragraphsIn(cell)
      .filter((one) => changesOf(one, STRUCK_BY).length === 0)
      .map((one) =>
        `(${manuscript.addressOf(one)}) ${[clausesOf(manuscript).get(one)?.label, shown(manuscript, one)].filter(Boolean).join(" ")}`.trim(),
      )
      .join(" "),
  );
  return { address, what: manuscript.isGone(block) ? `deleted ${what}` : what, text: cells.join(" | ") };
}

/** The others who have tracked changes in it. */
export function reviewersOf(block: Element, author: string): string[] {
  const names = descendants(block).map((one) => localAttribute(one, "author"));
  return [...new Set(names)].filter((name): name is string => name !== undefined && name !== author);
}

function shown(manuscript: Manuscript, paragraph: Element): string {
  const spans = spansOf(paragraph).filter(({ node }) => changesOf(node, STRUCK_BY).length === 0);
  const written = spans.filter(({ text }) => text.trim());
  const isMixed = (name: "b" | "i") => written.some((span) => !isEmphasised(runPropertiesOf(span), name));
  const [showsBold, showsItalic] = [isMixed("b"), isMixed("i")];
  const stretches: { text: string; stars: string; sign: string }[] = [];
  for (const span of spans) {
    const look = runPropertiesOf(span);
    const text = span.text || nameOfObject(manuscript, span);
    const stars =
      span.text &&
      (showsBold && isEmphasised(look, "b") ? "**" : "") + (showsItalic && isEmphasised(look, "i") ? "*" : "");
    const isInserted = lineageOf(span.node).some((one) => isNamed(one, "ins", "moveTo") && isOthers(one));
    const sign = span.isDeleted ? "-" : isInserted ? "+" : "";
    const last = stretches.at(-1);
    if (last?.stars === stars && last.sign === sign) last.text += text;
    else if (text) stretches.push({ text, stars, sign });
  }
  return stretches
    .map(({ text, stars, sign }) => {
      const marked = text.replace(/\S.*\S|\S/s, (words) => stars + words + stars);
      return sign ? `{${sign}${marked}${sign}}` : marked;
    })
    .join("");
}

function nameOfObject(manuscript: Manuscript, { node }: Span): string {
  const note = noteKeyOf(node) && manuscript.noteOf(node);
  if (note) return `[^${manuscript.addressOf(note)}]`;
  if (isNamed(node, "oMath", "oMathPara")) return `[equation: ${textOfMath(node)}]`;
  if (isNamed(node, "br")) return "[page break]";
  if (isNamed(node, "ruby"))
    return `[ruby: ${children(child(node, "rubyBase"))
      .map((run) => run.textContent)
      .join("")}]`;
  if (!isNamed(node, "drawing", "pict", "object", "AlternateContent")) return "";
  return holdsTextBox(node) ? "[text box]" : "[picture]";
}
