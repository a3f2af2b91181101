import { truncate } from "../../../../core/words.ts";
import { Numbering } from "../../../../formats/docx/numbering.ts";
import { Omissions } from "../../../../formats/docx/omissions.ts";
import { headingOf } from "../../../../formats/docx/styles.ts";
import type { Element } from "../../../../formats/ooxml/xml.ts";
import { rootOf } from "../../addresses/word/stories.ts";
import { closest, containerOf, isNamed, membersOf, paragraphsIn } from "./elements.ts";
import { isEmphasised } from "./looks.ts";
import type { Manuscript } from "./manuscript.ts";
import { liveSpansOf, runPropertiesOf, textOf } from "./spans.ts";

const LONGEST_TITLE = 80;
/** A list's levels rank below every heading. */
const BELOW_HEADINGS = 10;

/** How Word shows a paragraph. One with a rank opens a section, which lasts until one of the same or a lower number. */
export type Clause = { paragraph: Element; label?: string; heading?: number; rank?: number; parent?: Clause };

const known = new WeakMap<Element[], Map<Element, Clause>>();

/** With every tracked change accepted, those of the draft too. */
export function clausesOf(manuscript: Manuscript): Map<Element, Clause> {
  const { paragraphs } = manuscript;
  const clauses = known.get(paragraphs) ?? numbered(manuscript);
  known.set(paragraphs, clauses);
  return clauses;
}

function numbered(manuscript: Manuscript): Map<Element, Clause> {
  const { styles, file } = manuscript;
  const numbering = new Numbering(rootOf(file, "numbering"), styles, new Omissions());
  const clauses = new Map<Element, Clause>();
  let open: Clause | undefined;
  for (const paragraph of manuscript.paragraphs) {
    const clause: Clause = { paragraph };
    if (!manuscript.isGone(paragraph)) {
      const style = styles.ofParagraph(paragraph);
      const { label, level = 0 } = numbering.next(paragraph, style);
      Object.assign(clause, { label, heading: headingOf(paragraph, style) });
      if (isNamed(containerOf(paragraph), "body") && manuscript.textOf(paragraph).trim())
        clause.rank = clause.heading ?? (isNumber(label) ? BELOW_HEADINGS + level : undefined);
    }
    while (clause.rank !== undefined && (open?.rank ?? 0) >= clause.rank) open = open?.parent;
    clause.parent = open;
    if (clause.rank !== undefined) open = clause;
    clauses.set(paragraph, clause);
  }
  return clauses;
}

export const isNumber = (label: string | undefined): label is string => /[\p{L}\p{N}]/u.test(label ?? "");

/** As a reader would cite it: "4.2(a) Payment", "3 Fees, table 1, row 2", "Footnote 3". */
export function whereIs(manuscript: Manuscript, block: Element): string {
  const { kind } = manuscript.storyOf(block);
  const note = closest(block, "footnote", "endnote");
  if (note)
    return capitalised(
      manuscript
        .addressOf(note)
        .replace(/^c\d+\.(\D+)\d+/, "moved $1")
        .replace(/(?=\d)/, " "),
    );
  if (kind !== "body") return capitalised(kind);
  const [paragraph] = paragraphsIn(block);
  const clause = paragraph && clausesOf(manuscript).get(paragraph);
  const [row, table] = [closest(block, "tr"), closest(block, "tbl")];
  const rows = membersOf(table, "tr").filter((one) => one === row || !manuscript.isGone(one));
  const parts = [
    clause && citationOf(manuscript, clause),
    table && `table ${manuscript.addressOf(table).match(/^t(\d+)/)?.[1] ?? "(moved)"}`,
    row && `row ${rows.indexOf(row) + 1}`,
    closest(block, "txbxContent") && "text box",
  ].filter(Boolean);
  if (parts.length > 0) return parts.join(", ").replace(/^(?:table|text box)\b/, capitalised);
  const written = membersOf(containerOf(block), "p").filter((one) => one === block || manuscript.textOf(one).trim());
  return `Paragraph ${written.indexOf(block) + 1}`;
}

/** The number of a clause with those above it that it does not repeat: "4.2(a)". */
function numberOf(clause: Clause | undefined): string {
  if (!clause || !isNumber(clause.label)) return "";
  const own = clause.label.replace(/\.$/, "");
  const isPartial = /^\(|^\p{L}{1,4}\)?$/u.test(own);
  const above = isPartial ? numberOf(clause.parent) : "";
  return above ? `${above}(${own.replace(/[()]/g, "")})` : own;
}

function citationOf(manuscript: Manuscript, clause: Clause): string {
  const nearest = clause.rank === undefined ? clause.parent : clause;
  // Plain text behind a list belongs to the heading above the list, not to its last item.
  let cited = nearest;
  while (cited && cited !== clause && !cited.heading && !titleOf(manuscript, cited)) cited = cited.parent;
  cited ??= nearest;
  let titled = cited;
  while (titled && !titleOf(manuscript, titled)) titled = titled.parent;
  return [numberOf(cited), titled && titleOf(manuscript, titled)].filter(Boolean).join(" ");
}

/** A heading's words, or the bold ones with which a clause opens. Many contracts set whole clauses in heading styles. */
export function titleOf(manuscript: Manuscript, { paragraph, heading, rank }: Clause): string {
  if (rank === undefined) return "";
  const text = manuscript.textOf(paragraph).replace(/\s+/g, " ").trim();
  const isShort = text.length <= LONGEST_TITLE && !/[.;:,。]$|; (?:and|or)$/.test(text);
  if (isShort && (heading || rank === BELOW_HEADINGS)) return text;
  const spans = liveSpansOf(paragraph).filter((span) => span.text);
  const plain = spans.findIndex((span) => !isEmphasised(runPropertiesOf(span), "b"));
  const opening = textOf(plain < 0 ? spans : spans.slice(0, plain)).replace(/[.:\s]+$/, "");
  if (opening && opening.length <= LONGEST_TITLE) return opening.trim();
  return heading === 1 ? truncate(text, LONGEST_TITLE) : "";
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
