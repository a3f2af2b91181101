import type { Block, Inline, Paragraph } from "../content/content.ts";
import { joinSpans } from "../content/phrasing.ts";
import { isBlank } from "../content/split.ts";
import { child, type Element, localAttribute } from "../ooxml/xml.ts";
import { answerOfControl } from "./controls.ts";
import { Line } from "./line.ts";
import { contentsOf, isRemoved, settingOf } from "./markup.ts";
import { readInto } from "./runs.ts";
import type { Scope } from "./scope.ts";
import { headingOf } from "./styles.ts";
import { withTabbedTables } from "./tabbed-table.ts";
import { readTable } from "./table.ts";

const CONTENTS = /^(?:toc|contents) ?(?:\d|heading)/;
const QUOTE = /^(?:quote|intense quote|quotations|block quotation|block text)$/;
const CODE = /^(?:code|source code|html preformatted|preformatted text)$/;
/** Some programs write these with no paragraph around them. */
const PARAGRAPHS = new Set(["p", "r", "hyperlink", "oMath", "oMathPara"]);

/** The paragraphs and tables of the body, a cell, a note, a text box or a page's header. */
export function blocksOf(parent: Element, scope: Scope): Block[] {
  const members = membersOf(parent, scope);
  const groups: Block[][] = [];
  let joined: Line[] = [];
  for (const [index, member] of members.entries()) {
    if (typeof member === "string")
      groups.push([{ type: "paragraph", inlines: [{ type: "text", text: member, ...scope.marks }] }]);
    else if (member.localName === "tbl") groups.push(readTable(member, scope));
    else {
      const line = new Line(scope, member);
      readInto(member, line, { marks: scope.marks });
      joined.push(line);
      const next = members[index + 1];
      if (runsOn(member) && typeof next === "object" && next.localName === "p") continue;
      groups.push(
        finished(member, joined, scope),
        joined.flatMap(({ anchored }) => anchored),
      );
      joined = [];
    }
  }
  return scope.inMargin || scope.word.options.tabs ? groups.flat() : withTabbedTables(groups.flat(), scope.word);
}

/** Paragraphs and tables out of whatever wraps them. A content control that stores its answer apart gives that. */
function membersOf(parent: Element, scope: Scope): (Element | string)[] {
  return contentsOf(parent).flatMap((element) => {
    const name = element.localName ?? "";
    if (name === "tbl" || PARAGRAPHS.has(name)) return element;
    if (name === "altChunk" || name === "subDoc") scope.word.omissions.count("chunk");
    const answer = name === "sdt" ? answerOfControl(element, scope.word) : undefined;
    if (answer !== undefined) return answer || [];
    return name.endsWith("Pr") ? [] : membersOf(element, scope);
  });
}

/** A paragraph whose end was deleted runs on into the next, and so does a large first letter. */
function runsOn(paragraph: Element): boolean {
  const dropCap = localAttribute(child(paragraph, "pPr", "framePr"), "dropCap") ?? "none";
  return dropCap !== "none" || isRemoved(child(paragraph, "pPr", "rPr"));
}

function finished(element: Element, lines: Line[], { word }: Scope): Block[] {
  const style = word.styles.ofParagraph(element);
  const properties = child(element, "pPr");
  const inlines = joinSpans(lines.flatMap((line) => levelled(line.inlines)));
  if (!word.options.contents && (CONTENTS.test(style.name) || lines.every(({ isContents }) => isContents))) {
    if (!isBlank(inlines)) word.omissions.count("contents");
    return [];
  }
  const isUnseen =
    (isRemoved(child(properties, "rPr")) ||
      child(properties, "sectPr") ||
      lines.at(-1)?.lookOf(child(properties, "rPr")).vanishes) &&
    inlines.every((one) => one.type === "text" && (one.hidden || !one.text.trim()));
  const item = isUnseen ? {} : word.numbering.next(element, style);
  const heading = headingOf(element, style);
  const look = CODE.test(style.name) ? "code" : QUOTE.test(style.name) ? "quote" : undefined;
  const isRule = /^(?!nil|none)./.test(settingOf(properties, "pBdr", "bottom") ?? "");
  // A table's rows are often numbered by a column of empty items.
  if (isBlank(inlines) && look !== "code")
    return item.label ? [{ type: "paragraph", inlines: [], label: item.label }] : isRule ? [{ type: "rule" }] : [];
  const paragraph: Paragraph = {
    type: "paragraph",
    inlines,
    ...item,
    ...(heading && { heading }),
    ...(look && { style: look }),
  };
  word.origins.set(paragraph, element);
  return [paragraph];
}

/** Words that are all shifted alike, such as small print or a large first letter, are raised above nothing. */
function levelled(inlines: Inline[]): Inline[] {
  const spans = inlines.flatMap((one) => (one.type === "text" && one.text.trim() ? one : []));
  const isLevel = spans.every(({ raised }) => raised) || spans.every(({ lowered }) => lowered);
  if (!isLevel || !spans.some(({ text }) => /\p{L}/u.test(text))) return inlines;
  return inlines.map((one) => (one.type === "text" ? { ...one, raised: false, lowered: false } : one));
}
